import type { ExplainSettings, ReportOptions } from './generated/types.js';
import { type Rows } from './rows.js';
import type { DatabaseFiles, FileContent, LiveDatabase } from './sources.js';
import { type InputsByPath, type TextInputs } from './text-inputs.js';
/** Inputs that the ledger knows not to mention the session are not read, so all of them may be given. */
export interface ExplainOptions extends ExplainSettings {
    files?: InputsByPath<FileContent, {
        content: FileContent;
    }> | undefined;
    databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
    /** Rows of `message_nodes`, with `parent_node_id` if branches are to be told apart. */
    messageRows?: Rows | undefined;
}
/** The text to search for, the filters of a report, and the inputs. */
export interface SearchOptions extends ReportOptions, TextInputs {
    search: string;
}
