/** As many as styles/base.css defines. */
export const SERIES = 8;
export const OTHER_COLOR = 'var(--series-other)';

/** Gives the first keys a colour each, and the rest a shared grey. */
export function palette(keys: string[]): (key: string) => string {
  const colors = new Map(keys.slice(0, SERIES).map((key, index) => [key, `var(--series-${index + 1})`]));
  return (key) => colors.get(key) ?? OTHER_COLOR;
}
