// `doctor`: where the figures come from, and whether Devin's own totals agree with them.

import type { Command } from 'commander';
import { hasEnforcedBudget } from '../../node/budget.js';
import { archiveFolder, codeburnConfigPath, configPath } from '../../node/locations.js';
import {
  type FormatFlags,
  type InputFlags,
  reportOptions,
  withFormatFlags,
  withInputFlags,
  withPaths,
} from '../flags.js';
import { hookStatus } from '../hook/files.js';
import { loadLedger, setExitCode } from '../load.js';
import { writeJson, writeLines } from '../output.js';
import type { DoctorReport } from '../views/doctor.js';
import { configInForce } from './config.js';

export function addDoctorCommand(program: Command): void {
  withInputFlags(withFormatFlags(withPaths(program.command('doctor')), ['table', 'json']))
    .description("what was read, and checks against Devin's totals")
    .helpGroup('Set-up:')
    .action(printDoctorReport);
}

async function printDoctorReport(paths: string[], flags: InputFlags & FormatFlags): Promise<void> {
  // The checks read the files themselves, never the cache.
  const loaded = await loadLedger(paths, { ...flags, cache: false });
  const { acuUsdRate, pricing, timezone, totals, audit, diagnostics } = loaded.ledger.report(reportOptions(flags));
  const { inputs, checks } = loaded.ledger.inspect();
  const from = flags.rate !== undefined ? '--rate' : flags.demo ? '--demo' : (await configInForce()).ratePath;
  const report: DoctorReport = {
    schema: 'devin-ledger.doctor.v1',
    locations: loaded.locations,
    inputs,
    rate: { acuUsdRate, rates: pricing.rates, from, configFiles: [configPath(), codeburnConfigPath()] },
    archive: { isOn: loaded.ledger.settings().archive === true, path: archiveFolder() },
    pricing,
    timezone,
    totals,
    audit,
    checks,
    hook: hookStatus(process.cwd()),
    diagnostics,
  };
  if (flags.format === 'json') await writeJson(report);
  else
    await writeLines(
      (await import('../views/doctor.js')).renderDoctorReport(report, loaded.isNamed, hasEnforcedBudget()),
    );
  setExitCode(loaded, flags, diagnostics);
}
