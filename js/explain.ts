// The questions that need message text: why a session cost what it did, and which prompts contain some words.

import { atThisMoment, inSystemZone } from './clock.js';
import { core } from './core.js';
import { LedgerError, refuseUnknownOptions } from './errors.js';
import type { ExplainSettings, Explanation, PromptMatches, ReportOptions } from './generated/types.js';
import { type Rows, rowsAsJson } from './rows.js';
import type { DatabaseFiles, FileContent, LiveDatabase } from './sources.js';
import { type AddMore, type InputsByPath, readText, type TextInputs } from './text-inputs.js';

/** Inputs that the ledger knows not to mention the session are not read, so all of them may be given. */
export interface ExplainOptions extends ExplainSettings {
  files?: InputsByPath<FileContent, { content: FileContent }> | undefined;
  databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
  /** Rows of `message_nodes`, with `parent_node_id` if branches are to be told apart. */
  messageRows?: Rows | undefined;
}

/** The text to search for, the filters of a report, and the inputs. */
export interface SearchOptions extends ReportOptions, TextInputs {
  search: string;
}

type Queryable = { ask<Answer>(question: (ledger: core.CoreLedger) => Answer): Answer };

const OPTIONS = [
  'files',
  'databases',
  'messageRows',
  'acuUsdRate',
  'asModel',
  'timezone',
  'source',
  'textLimit',
  'expand',
  'top',
];

/** @internal */
export function explainSession(
  ledger: Queryable,
  sessionId: string,
  options: ExplainOptions,
  addMore?: AddMore,
): Explanation {
  if (typeof sessionId !== 'string') throw new LedgerError('invalid-argument', "The session's id must be a string.");
  refuseUnknownOptions(options, OPTIONS);
  const { files, databases, messageRows, ...settings } = options;
  const explainer = ledger.ask((ledger) => new core.CoreExplainer(ledger, sessionId, inSystemZone(settings)));
  return readText(explainer, { files, databases }, (reader, givenPaths) => {
    if (messageRows) explainer.addMessageRows(rowsAsJson(messageRows));
    addMore?.(reader, givenPaths);
  });
}

/** @internal */
export function searchPrompts(ledger: Queryable, options: SearchOptions, addMore?: AddMore): PromptMatches {
  const { files, databases, ...filters } = { ...options };
  const search = ledger.ask((ledger) => new core.CorePromptSearch(ledger, atThisMoment(filters)));
  return readText(search, { files, databases }, addMore);
}
