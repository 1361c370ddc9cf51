// Tools' results are in the colours of the series. What comes before the first prompt is slate, and the conversation sand.

import { OTHER_COLOR } from './colors.js';

const RESULT = /^result:/;
const shade = (name: string, percent: number) => `color-mix(in oklab, var(--${name}) ${percent}%, var(--card))`;

export const MISS_COLOR = 'var(--fresh)';

const COLORS = new Map([
  ['setup', shade('setup', 42)],
  ['setup:tools', shade('setup', 100)],
  ['setup:system', shade('setup', 62)],
  ['setup:rules', shade('setup', 28)],
  ['setup:skills', shade('setup', 82)],
  ['summaries', shade('conversation', 72)],
  ['prompts', shade('conversation', 100)],
  ['replies', shade('conversation', 45)],
  ['output', shade('conversation', 100)],
  ['keep-alive', shade('fresh', 55)],
  ['cache-miss', MISS_COLOR],
]);

export function isResult(cause: string): boolean {
  return RESULT.test(cause);
}

/** `colorOfResult` is given the cause's key without `result:`, which for Devin's own tools is their name. */
export function causeColor(cause: string, colorOfResult: (tool: string) => string): string {
  return isResult(cause) ? colorOfResult(toolOf(cause)) : (COLORS.get(cause) ?? OTHER_COLOR);
}

export function toolOf(cause: string): string {
  return cause.replace(RESULT, '');
}
