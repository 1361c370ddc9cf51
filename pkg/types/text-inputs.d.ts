import { type DatabaseFiles, type FileContent, type LiveDatabase } from './sources.js';
/** Inputs under the paths that they were added with: a list, a `Map`, or an object from path to content. */
export type InputsByPath<Content, Listed> = Iterable<(Listed & {
    path: string;
}) | readonly [path: string, content: Content]> | Readonly<Record<string, Content>>;
/** Inputs that the ledger knows to be of no use for the question are not read, so all of them may be given. */
export interface TextInputs {
    files?: InputsByPath<FileContent, {
        content: FileContent;
    }> | undefined;
    databases?: InputsByPath<DatabaseFiles | LiveDatabase | FileContent, DatabaseFiles | LiveDatabase> | undefined;
}
