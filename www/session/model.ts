// A session's outline, arranged for showing, and the part of it that the URL points at. A call is a "step" here.

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Occurrence, Turn } from '../../js/generated/types.js';
import { NO_SESSION, NO_STEP, navigate, type Route, redirect } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { OTHER_COLOR, palette, SERIES } from '../ui/colors.js';
import type { Measure } from '../ui/measure.js';
import type { Outline, OutlineCall, OutlineFinding } from '../workers/open-session.js';

/** A line of the list of steps. */
export type Entry = { turn: Turn; call?: undefined } | { turn?: undefined; call: OutlineCall };
export type RankedFinding = OutlineFinding & { rank: number };

export interface SessionModel extends Outline {
  /** Each turn, followed by its calls. */
  entries: Entry[];
  ranked: RankedFinding[];
  /** The findings that happened at a call, each with its costliest occurrence there. */
  findingsAt(call: number): (RankedFinding & { here: Occurrence })[];
  /** The tools that have a colour of their own, most used first. */
  coloredTools: string[];
  colorOf(tool: string | undefined): string;
}

export interface SessionViewState {
  model: SessionModel;
  scope: Scope;
  measure: Measure;
  /** The calls that the charts are zoomed to. */
  shown: OutlineCall[];
  selected: Entry | undefined;
}

export function buildModel(outline: Outline): SessionModel {
  const callsByTurn = groupBy(outline.calls, ({ turn }) => turn);
  const callsOf = (turn: Turn) => (callsByTurn.get(turn.index) ?? []).map((call) => ({ call }));
  const ranked = outline.findings.map((finding, index) => ({ ...finding, rank: index + 1 }));
  const placed = ranked.flatMap((finding) =>
    [...groupBy(finding.occurrences, ({ call }) => call).values()].map(([here = finding]) => ({ ...finding, here })),
  );
  const findingsByCall = groupBy(placed, ({ here }) => here.call);
  const toolNames = outline.calls.flatMap(({ tools }) => tools.map(({ name }) => name));
  const uses = [...groupBy(toolNames, (name) => name)].sort(([, one], [, other]) => other.length - one.length);
  const coloredTools = uses.slice(0, SERIES).map(([name]) => name);
  const colorOf = palette(coloredTools);
  return {
    ...outline,
    entries: outline.turns.flatMap((turn) => [{ turn }, ...callsOf(turn)]),
    ranked,
    findingsAt: (call) => findingsByCall.get(call) ?? [],
    coloredTools,
    colorOf: (tool) => (tool === undefined ? OTHER_COLOR : colorOf(tool)),
  };
}

export function useSessionViewState(model: SessionModel, scope: Scope, measure: Measure): SessionViewState {
  const { zoom, step, turn } = scope.route;
  const shown = useMemo(() => {
    const [, first, last] = zoom?.match(/^([1-9]\d*)-(\d+)$/) ?? [];
    const calls = model.calls.slice(Number(first) - 1, Number(last));
    return calls.length > 0 ? calls : model.calls;
  }, [model, zoom]);
  const selected = model.entries.find((entry) =>
    step ? entry.call?.index === Number(step) - 1 : entry.turn?.index === Number(turn) - 1,
  );
  useSameStep(model, step);
  return { model, scope, measure, shown, selected };
}

/** Keeps the same step open when a call that is stored late, such as a subagent's, renumbers the steps. */
function useSameStep(model: SessionModel, step: string | undefined): void {
  const before = useRef(model);
  useLayoutEffect(() => {
    const open = before.current.calls[Number(step) - 1];
    before.current = model;
    const moved = open && model.calls.find(({ id, index }) => id === open.id && index !== open.index);
    if (moved) redirect({ step: String(moved.index + 1) });
  }, [model]);
}

/** In the URL, as on the page, counting starts at 1. */
export function routeToCall(call: number, tool: number | null = null): Route {
  return { ...NO_STEP, step: String(call + 1), tool: tool === null ? undefined : String(tool + 1) };
}

/** A result that a fork inherited is in the session that it came from. */
export function routeToFinding({ inherited, call, toolCall }: Occurrence): Route {
  if (!inherited) return routeToCall(call, toolCall);
  return { ...NO_SESSION, session: inherited.session, ...routeToCall(inherited.call, inherited.toolCall) };
}

export function routeTo({ turn, call }: Entry): Route {
  return call ? routeToCall(call.index) : { ...NO_STEP, turn: String(turn.index + 1) };
}

export function zoomTo(first: { call: OutlineCall }, last: { call: OutlineCall }): void {
  navigate({ zoom: `${first.call.index + 1}-${last.call.index + 1}` });
}

export function promptOf({ prompt, automatic, index }: Turn): string {
  return prompt || (automatic ? 'Keep-alive' : `Turn ${index + 1}`);
}

/** The label of a step that is off the main chain. */
export function branchOf({ onMainChain, chain }: Pick<OutlineCall, 'onMainChain' | 'chain'>): string | undefined {
  if (onMainChain !== false) return undefined;
  return chain === 'compactor' ? 'compaction' : chain === 'reverted' || chain === 'subagent' ? chain : 'off chain';
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}
