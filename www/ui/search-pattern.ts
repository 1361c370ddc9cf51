/** Finds typed text in any case. A space stands for any white space, since a list shows line breaks as spaces. */
export function searchPattern(typed: string): RegExp | undefined {
  const words = typed.trim().split(/\s+/);
  const source = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s+');
  return source ? new RegExp(source, 'gi') : undefined;
}

export function hasMatch(text: string | null, pattern: RegExp | undefined): boolean {
  return text !== null && pattern !== undefined && text.search(pattern) >= 0;
}
