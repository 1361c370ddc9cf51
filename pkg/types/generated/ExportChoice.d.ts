/**
 * `true` lets Devin choose the file, and `false` turns the export off.
 */
export type ExportChoice = boolean | string;
