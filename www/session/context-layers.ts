// The two ways in which a step's context is stacked: by what it held, and by whether the cache served it.

import { causeColor, isResult } from '../ui/cause-colors.js';
import { OTHER_COLOR } from '../ui/colors.js';
import type { LegendEntry } from '../ui/legend.js';
import type { OutlineCall } from '../workers/open-session.js';
import type { SessionModel } from './model.js';
import { CACHED, FRESH } from './step-tip.js';

export interface Layer extends LegendEntry {
  tokensOf(call: OutlineCall): number;
}

export const CACHE_LAYERS: Layer[] = [
  { ...CACHED, tokensOf: (call) => call.cacheReadTokens },
  { ...FRESH, tokensOf: (call) => call.contextTokens - call.cacheReadTokens },
];

/** From the bottom up. A tool's results have its colour in the timeline, and what has no colour is one layer. */
export function causeLayers({ calls, causeLabels, colorOf, coloredTools }: SessionModel): Layer[] {
  const colorOfResult = (tool: string) => {
    const server = tool.match(/^mcp:(.*)/s)?.[1];
    const callsServer = (name: string) => name.startsWith(`mcp__${server}__`) || name === 'mcp_call_tool';
    return colorOf(server ? coloredTools.find(callsServer) : tool);
  };
  const layer = (label: string, color: string, causes: string[]): Layer => ({
    label,
    color,
    tokensOf: (call) => call.contextByCause.reduce((sum, it) => sum + (causes.includes(it.cause) ? it.tokens : 0), 0),
  });
  const own = (cause: string) => layer(causeLabels[cause] ?? cause, causeColor(cause, colorOfResult), [cause]);
  const causes = inStackingOrder(calls);
  const plain = causes.filter((cause) => causeColor(cause, colorOfResult) === OTHER_COLOR);
  const colored = causes.filter((cause) => !plain.includes(cause));
  return [...colored.map(own), ...(plain.length > 1 ? [layer('Other', OTHER_COLOR, plain)] : plain.map(own))];
}

/** The setup is at the bottom, and the results on top, since those are what grows. */
function inStackingOrder(calls: OutlineCall[]): string[] {
  const causes = new Set(calls.flatMap(({ contextByCause }) => contextByCause.map(({ cause }) => cause)));
  const tier = (cause: string) => (cause.startsWith('setup') ? 0 : isResult(cause) ? 2 : 1);
  return [...causes].sort((one, other) => tier(one) - tier(other));
}
