// `--format html`: a report as a statement.

import type { ReportOptions } from '../generated/types.js';
import { statementHtml } from '../statement/index.js';
import type { InputFlags } from './flags.js';
import { conclude, foundNothing, type Loaded } from './load.js';
import { write } from './output.js';

export async function printStatement(loaded: Loaded, flags: InputFlags, options: ReportOptions): Promise<void> {
  if (!foundNothing(loaded)) await write(statementHtml(loaded.ledger, options));
  conclude(
    loaded,
    flags,
    loaded.ledger.report({ ...options, by: 'month', splitBy: undefined, sort: undefined }).diagnostics,
  );
}
