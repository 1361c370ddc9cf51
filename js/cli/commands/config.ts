// `config`: reads and changes our own config file. codeburn's is only ever read.

import { dirname } from 'node:path';
import type { Command } from 'commander';
import { callCore, core, freeing, loadCore } from '../../core.js';
import { LedgerError } from '../../errors.js';
import { inert } from '../../escape.js';
import { plural } from '../../format.js';
import type { Config } from '../../generated/internal/Config.js';
import type { PriceImport } from '../../generated/internal/PriceImport.js';
import { readSettings } from '../../node/config.js';
import { readLedger } from '../../node/local-ledger.js';
import { archiveFolder, configPath } from '../../node/locations.js';
import { type ByteSource, toByteSource } from '../../sources.js';
import { readNamedFile } from '../named-file.js';
import { printDiagnostics, printNote, printProblem, writeJson, writeLines } from '../output.js';

export function addConfigCommand(program: Command): void {
  const config = program
    .command('config')
    .description('show or change the settings')
    .helpGroup('Set-up:')
    .addHelpText('after', '\nExample:\n  devin-ledger config set acuUsdRate 2.25');
  config
    .command('set')
    .description('save a setting')
    .argument('<KEY>', 'acuUsdRate, rates, cycleStartDay, budgets, groups, archive, prices or prices.<model>')
    .argument('<VALUE>', 'a number, or other JSON. The rate may also be like 2,25')
    .action((key, value) => saveSetting(key, value));
  config
    .command('unset')
    .description('remove a setting')
    .argument('<KEY>')
    .action((key) => saveSetting(key, undefined));
  config
    .command('import-prices')
    .description('save the prices that `devin models list --format json` prints')
    .argument('<FILE>', 'a file, or - for stdin')
    .action(importPrices);
  config.command('get').description('print the settings in force, as JSON').argument('[KEY]').action(printSettings);
  config
    .command('path')
    .description('print where the settings are kept')
    .action(async () => void (await writeLines([configPath()])));
}

export async function configInForce(): Promise<Config> {
  await loadCore();
  return freeing(readSettings(), (config) => config.summary());
}

async function saveSetting(key: string, value: string | undefined): Promise<void> {
  await loadCore();
  await changeConfig((path, file) => callCore(() => core.configWithSetting(path, file, key, value)));
  // Fill the archive now by reading the ledger, in case a session is deleted before the next report.
  if (key.replace(/^devin\./, '') === 'archive' && (await configInForce()).archive) {
    const { totals, diagnostics } = (await readLedger({ lazy: true })).report({ by: 'month', includeHidden: true });
    printDiagnostics(diagnostics.filter(({ severity }) => severity !== 'info'));
    if (diagnostics.every(({ code }) => code !== 'archive-not-saved')) {
      printNote(`The archive has ${plural(totals.calls, 'call')}, in ${inert(archiveFolder())}`);
    }
  }
}

async function importPrices(listPath: string): Promise<void> {
  await loadCore();
  const { name, content } = await readNamedFile(listPath);
  let imported!: PriceImport;
  await changeConfig((path, file) => {
    imported = callCore<PriceImport>(() => core.configWithImportedPrices(path, file, name, toByteSource(content)));
    return imported.text;
  });
  printNote(`It has the prices of ${plural(imported.priced.length, 'model')}.`);
  if (imported.unpriced.length > 0) {
    const models = imported.unpriced.join(', ');
    printProblem('info', `The list has no price for ${models}. "Free" is often a promotion, so 0 was not saved.`);
  }
  if (imported.dated.length > 0) {
    const models = imported.dated.join(', ');
    printProblem('info', `Your dated prices for ${models} were kept. If those have changed, add to their "changes".`);
  }
}

export async function changeConfig(change: (path: string, file: ByteSource | undefined) => string): Promise<void> {
  const { makeFolder, updateFile } = await import('../../node/save.js');
  const path = configPath();
  const changed = (old: Buffer | undefined) => {
    const text = change(path, old && toByteSource(old));
    makeFolder(dirname(path));
    return text;
  };
  await updateFile(path, changed, (message) => printProblem('info', message));
  printNote(`Saved ${inert(path)}`);
}

async function printSettings(key: string | undefined): Promise<void> {
  const { diagnostics, ratePath: _, groups = [], archive = false, ...others } = await configInForce();
  const settings = { ...others, groups, archive };
  const name = key?.replace(/^devin\./, '');
  if (name !== undefined && !Object.hasOwn(settings, name)) {
    const known = Object.keys(settings).join(', ');
    throw new LedgerError('invalid-option', `There is no setting "${key}". The settings are: ${known}.`);
  }
  await writeJson(name === undefined ? settings : settings[name as keyof typeof settings]);
  printDiagnostics(diagnostics);
}
