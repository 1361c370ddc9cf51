import type { ExplainSettings } from './generated/types.js';
import { type Rows } from './rows.js';
import { type DatabaseFiles, type FileContent, type LiveDatabase } from './sources.js';
/** Inputs under the paths that they were added with: a list, a `Map`, or an object from path to content. */
export type InputsByPath<Content, Listed> = Iterable<(Listed & {
    path: string;
}) | readonly [path: string, content: Content]> | Readonly<Record<string, Content>>;
/** Inputs that the ledger knows not to mention the session are not read, so all of them may be given. */
export interface ExplainOptions extends ExplainSettings {
    files?: InputsByPath<FileContent, {
        content: FileContent;
    }> | undefined;
    databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
    /** Rows of `message_nodes`, with `parent_node_id` if branches are to be told apart. */
    messageRows?: Rows | undefined;
}
