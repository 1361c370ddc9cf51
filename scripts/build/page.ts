/** Builds www/ into pkg/. Returns the files that went in. */
export async function buildPage(): Promise<string[]> {
  return [];
}
