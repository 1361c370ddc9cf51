export { LedgerError } from './errors.js';
export type { ExplainOptions, SearchOptions } from './explain.js';
export type * from './generated/types.js';
export type { AddOptions, Ledger, LedgerOptions, ReportBy, RowBy, StatusOptions } from './ledger.js';
export { createLedger } from './ledger.js';
export type { Rows, RowTable } from './rows.js';
export type { ByteSource, DatabaseFiles, FileContent, LiveDatabase, WasmSource } from './sources.js';
export { statementHtml } from './statement/index.js';
export type { InputsByPath } from './text-inputs.js';
