// `doctor`: where the figures come from, and whether Devin's own totals agree with them.

import type { Command } from 'commander';
import type { Audit, CrossCheck, DatedRate, Diagnostic, InputSummary, Usage } from '../../generated/types.js';
import type { Location } from '../../node/index.js';
import { codeburnConfigPath, configPath } from '../../node/locations.js';
import {
  type FormatFlags,
  type InputFlags,
  reportOptions,
  withFormatFlags,
  withInputFlags,
  withPaths,
} from '../flags.js';
import { loadLedger, setExitCode } from '../load.js';
import { writeJson, writeLines } from '../output.js';
import { configInForce } from './config.js';

export interface Checkup {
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
  timezone: string;
  totals: Usage;
  audit: Audit;
  checks: CrossCheck[];
  diagnostics: Diagnostic[];
}

export function addDoctorCommand(program: Command): void {
  withInputFlags(withFormatFlags(withPaths(program.command('doctor')), ['table', 'json']))
    .description("what was read, and checks against Devin's totals")
    .helpGroup('Set-up:')
    .action(printCheckup);
}

async function printCheckup(paths: string[], flags: InputFlags & FormatFlags): Promise<void> {
  // A check must not rest on what an earlier run saw.
  const loaded = await loadLedger(paths, { ...flags, cache: false });
  const { acuUsdRate, pricing, timezone, totals, audit, diagnostics } = loaded.ledger.report(reportOptions(flags));
  const { inputs, checks } = loaded.ledger.inspect();
  const from = flags.rate !== undefined ? '--rate' : flags.demo ? '--demo' : (await configInForce()).ratePath;
  const checkup: Checkup = {
    schema: 'devin-ledger.doctor.v1',
    locations: loaded.locations,
    inputs,
    rate: { acuUsdRate, rates: pricing.rates, from, configFiles: [configPath(), codeburnConfigPath()] },
    timezone,
    totals,
    audit,
    checks,
    diagnostics,
  };
  if (flags.format === 'json') await writeJson(checkup);
  else await writeLines((await import('../views/doctor.js')).renderCheckup(checkup));
  setExitCode(loaded, flags, diagnostics);
}
