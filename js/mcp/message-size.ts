// Keeps answers under the size at which clients close the connection.

/** The official clients take 10 MiB, and count the start of the next message too. */
export const MAX_ANSWER_BYTES = 10_000_000;
/** Leaves room for the JSON-RPC envelope. */
const MAX_RESULT_BYTES = MAX_ANSWER_BYTES - 100_000;
const MIN_PAGE_CHARACTERS = 1000;

export function sizeOf(message: object): number {
  return Buffer.byteLength(JSON.stringify(message));
}

/**
 * The result with texts of `maxChars`, or of fewer if that is too large. A character takes from 2 to 14 bytes, since
 * it is sent in both forms of the answer, and escaped twice in one of them.
 */
export async function fitted<Result extends object>(
  maxChars: number,
  resultWith: (maxChars: number) => Result | Promise<Result>,
): Promise<Result> {
  const result = await resultWith(maxChars);
  const excess = sizeOf(result) / MAX_RESULT_BYTES;
  if (excess <= 1 || maxChars <= MIN_PAGE_CHARACTERS) return result;
  return fitted(Math.max(MIN_PAGE_CHARACTERS, Math.floor((0.8 * maxChars) / excess)), resultWith);
}
