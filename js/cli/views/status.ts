// A status as one line.

import { LedgerError } from '../../errors.js';
import { inert } from '../../escape.js';
import { formatCompact, plural } from '../../format.js';
import type { Status } from '../../generated/types.js';
import { describeBurn, describeSpend, describeUse, formatInterval, formatPercent } from '../../live-text.js';
import { truncate } from '../text.js';

const SEPARATOR = ' · ';
const NAME_WIDTH = 24;
/** Characters that tmux or a shell prompt would interpret. */
const ACTIVE_IN_PROMPTS = /[#%$`\\!]/g;

const FIELDS = {
  today: ({ today }) => describeSpend(today),
  session: ({ session }) => (session ? describeSpend(session) : ''),
  project: ({ session }) => name(session?.projectLabel),
  title: ({ session }) => name(session?.title),
  context: ({ session }) => (session?.contextTokens ? formatCompact(session.contextTokens) : ''),
  burn: ({ burn }) => describeBurn(burn),
  budget: ({ budgets: [tightest] }) =>
    tightest ? `${name(tightest.budget.name) || 'budget'} ${describeUse(tightest)}` : '',
  quota,
  warnings({ diagnostics }) {
    const { length } = diagnostics.filter(({ severity }) => severity !== 'info');
    return length > 0 ? plural(length, 'warning') : '';
  },
} satisfies Record<string, (status: Status) => string>;

export function statusLine(status: Status, template: string | undefined, { hasData }: { hasData: boolean }): string {
  if (template !== undefined) {
    const filled = template.replace(/\{([\w.]+)\}/g, (_, field) => fieldText(status, field));
    return filled.replace(/ {2,}/g, ' ').trim();
  }
  const { today, session, project, context, burn, budget, warnings } = FIELDS;
  const parts = [
    hasData ? `today ${today(status)}` : 'no Devin data',
    status.session && `${project(status)} ${session(status)}${context(status) && `, ${context(status)} context`}`,
    ...[burn, budget, quota, warnings].map((field) => field(status)),
  ];
  return parts.filter(Boolean).join(SEPARATOR);
}

function quota({ quota, now }: Status): string {
  if (!quota) return '';
  const left = quota.windows.flatMap(({ period, remainingPercent }) =>
    remainingPercent === null ? [] : `${formatPercent(remainingPercent)} ${period}`,
  );
  const figures = left.length > 0 ? `${left.join(', ')} left` : 'unknown since its reset';
  return `quota ${figures} (read ${formatInterval(quota.observedAt, now)} ago)`;
}

function fieldText(status: Status, field: string): string {
  if (Object.hasOwn(FIELDS, field)) return FIELDS[field as keyof typeof FIELDS](status);
  let value: unknown = status;
  for (const key of field.split('.')) {
    // A field under a null, or past the end of a list, cannot be validated, so it prints as empty.
    if (value == null) return '';
    if (!Object.hasOwn(Object(value), key) && !(Array.isArray(value) && /^\d+$/.test(key))) throw unknownField(field);
    value = Reflect.get(Object(value), key);
  }
  if (typeof value === 'object' && value !== null) throw unknownField(field);
  return asText(String(value ?? ''));
}

function unknownField(field: string): LedgerError {
  const fields = Object.keys(FIELDS).join(', ');
  return new LedgerError(
    'invalid-option',
    `There is no field {${field}}. Give one of ${fields}, or a path to a value in --json.`,
  );
}

function name(text: string | null | undefined): string {
  return truncate(asText(text ?? ''), NAME_WIDTH, 'end');
}

function asText(text: string): string {
  return inert(text).replace(ACTIVE_IN_PROMPTS, '_');
}
