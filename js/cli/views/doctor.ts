import { inert } from '../../escape.js';
import { formatCount, plural } from '../../format.js';
import type {
  Audit,
  CrossCheck,
  DatedRate,
  Diagnostic,
  InputKind,
  InputSummary,
  PricingNotes,
  Usage,
} from '../../generated/types.js';
import { costNotes, estimateNotes } from '../../money-text.js';
import type { Location } from '../../node/index.js';
import type { HookStatus } from '../hook/files.js';
import { likelyReasons } from '../no-data.js';
import { styled, wrap } from '../text.js';
import { hookLines } from './hook.js';

export interface DoctorReport {
  schema: 'devin-ledger.doctor.v1';
  locations: Location[];
  inputs: InputSummary[];
  rate: {
    acuUsdRate: number | null;
    /** The rates that take over from it, each from its day. */
    rates: DatedRate[];
    /** `--rate`, `--demo` or a config file. */
    from: string | null;
    configFiles: string[];
  };
  /** Whether the config has `archive`, and the folder that it is kept in. */
  archive: { isOn: boolean; path: string };
  /** What the dollars rest on. */
  pricing: PricingNotes;
  timezone: string;
  totals: Usage;
  audit: Audit;
  checks: CrossCheck[];
  hook: HookStatus;
  diagnostics: Diagnostic[];
}

const KIND_NAMES: Partial<Record<InputKind, string>> = {
  'session-meta': 'file-store session',
  'session-log': 'file-store log',
};

export function renderDoctorReport(report: DoctorReport, isNamed: boolean, isEnforced: boolean): string[] {
  const isEmpty = !isNamed && report.totals.calls === 0 && report.audit.hiddenCalls === 0;
  const sections = {
    'Where it looked': [...locationLines(report), ...(isEmpty ? likelyReasons().map(item) : [])],
    Rate: rate(report),
    Dollars: dollars(report),
    'What counts': counts(report),
    History: history(report),
    "Devin's own totals": crossChecks(report.checks),
    'The hook that enforces budgets': hookLines(report.hook, isEnforced).map(item),
    Diagnostics: report.diagnostics.length > 0 ? report.diagnostics.flatMap(diagnostic) : [item('None.')],
  };
  return Object.entries(sections)
    .flatMap(([title, lines]) => ['', styled('bold', title), ...lines])
    .slice(1);
}

function locationLines({ locations, inputs }: DoctorReport): string[] {
  if (locations.length === 0) return [item('The demo'), ...contents(inputs)];
  return locations.flatMap(({ path, exists, files }) => {
    const here = new Set(files);
    const found = contents(inputs.filter((input) => here.has(input.path)));
    const nothing = exists ? "nothing of Devin's, or only what is listed above" : 'does not exist';
    return [item(path), ...(found.length > 0 ? found : [styled('dim', detail(nothing))])];
  });
}

function contents(inputs: InputSummary[]): string[] {
  return [...new Set(inputs.map(({ kind }) => kind))].map((kind) => {
    const ofKind = inputs.filter((input) => input.kind === kind);
    if (kind === null) return detail(`${plural(ofKind.length, 'file')} not read; see the diagnostics`);
    const listed = (title: string, values: (input: InputSummary) => string[] | string | null) => {
      const distinct = [...new Set(ofKind.flatMap((input) => values(input) ?? []))].sort();
      return distinct.length > 0 ? [`${title} ${distinct.join(', ')}`] : [];
    };
    const details = [
      ...listed('schema', (input) => input.schemaVersion),
      ...listed('dialect', (input) => input.dialects),
      ...listed('written by Devin', (input) => input.devinVersion),
      ...(ofKind.some((input) => input.lacksWal) ? ['no -wal file, which is normal once Devin has exited'] : []),
    ];
    return detail([plural(ofKind.length, KIND_NAMES[kind] ?? kind), ...details].join('; '));
  });
}

function rate({ rate: { acuUsdRate, rates, from, configFiles } }: DoctorReport): string[] {
  const dated = rates.map((rate) => item(`$${rate.acuUsdRate} per ACU since ${rate.from}, from devin.rates`));
  if (acuUsdRate !== null) return [item(`$${acuUsdRate} per ACU, from ${from}`), ...dated];
  if (dated.length > 0) return [item('None for earlier days.'), ...dated];
  return [
    item('None. Set one with: devin-ledger config set acuUsdRate <dollars>'),
    item('It looked for devin.acuUsdRate in:'),
    ...configFiles.map(detail),
  ];
}

function dollars({ totals, pricing }: DoctorReport): string[] {
  const notes = [...(totals.acu === null ? [] : costNotes(pricing)), ...estimateNotes(pricing)];
  const { accountPricesPath, accountPricesDate } = pricing;
  return [
    ...(notes.length > 0 ? notes : ['There is nothing to price.']).map(item),
    ...(accountPricesPath
      ? [item(`The account's prices of ${accountPricesDate} are in:`), detail(accountPricesPath)]
      : []),
  ];
}

function counts({ totals, audit, timezone }: DoctorReport): string[] {
  return [
    `${plural(totals.calls, 'call')} in ${plural(totals.sessions, 'session')}, by the days of ${timezone}`,
    `${plural(audit.duplicateCalls, 'further copy', 'further copies')} of calls, not counted again`,
    `${plural(audit.hiddenCalls, 'call')} in ${plural(audit.hiddenSessions, 'hidden session')}, left out without --include-hidden`,
    `${plural(audit.unmatchedSteps, 'transcript step')} that the store does not have, left out`,
  ].map(item);
}

function history({ archive }: DoctorReport): string[] {
  if (archive.isOn) return [item("The calls in Devin's default folders are archived in:"), detail(archive.path)];
  return [
    item('The cost of a deleted session leaves every report and budget. To keep it:'),
    detail('devin-ledger config set archive true'),
  ];
}

function crossChecks(checks: CrossCheck[]): string[] {
  if (checks.length === 0) return [item('The files have none to check against.')];
  const mismatches = checks.filter(({ agrees }) => !agrees);
  const verdict = `${formatCount(checks.length - mismatches.length)} of ${formatCount(checks.length)} agree with ours.`;
  return [
    styled(mismatches.length > 0 ? 'yellow' : 'green', item(verdict)),
    ...mismatches.flatMap(({ sessionId, path, field, recorded, counted }) => [
      item(`Mismatch in session ${sessionId} (${path})`),
      detail(`${field} is ${recorded}, and its calls come to ${counted}`),
    ]),
  ];
}

function diagnostic({ severity, code, path, message }: Diagnostic): string[] {
  return [item(`${severity} ${code}${path === null ? '' : ` ${path}`}`), detail(message)];
}

function item(text: string): string {
  return wrap(inert(text), '  ', '    ');
}

function detail(text: string): string {
  return wrap(inert(text), '    ');
}
