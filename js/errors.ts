/** A request that cannot be answered. Damaged input is never an error: it is a diagnostic in the report. */
export class LedgerError extends Error {
  override readonly name = 'LedgerError';
  /** Stable, for programs. docs/library.md lists the codes. */
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Throws if `options` has a key that is not `known`, so that a misspelt option is not silently ignored. */
export function refuseUnknownOptions(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new LedgerError('invalid-option', `Options must be an object, with any of: ${known.join(', ')}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new LedgerError('invalid-option', `There is no option "${unknown}". The options are: ${known.join(', ')}.`);
  }
}
