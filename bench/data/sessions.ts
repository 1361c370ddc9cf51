// Made-up sessions with the sizes of real ones: about 1 MB of database and 0.6 MB of transcript each.

import { seeded } from '../../js/demo/random.js';

export interface Call {
  id: string;
  time: number;
  model: string;
  tool: string;
  text: string;
  result: string;
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  microAcu: number;
}

export interface Session {
  number: number;
  id: string;
  start: number;
  isHidden: boolean;
  /** With those that a fork shares with the session before it. */
  calls: Call[];
  ownCalls: Call[];
}

const MODELS = ['swe-2-high', 'swe-2-max', 'claude-opus-4-7-medium', 'gpt-5-3-codex-xhigh'];
const TOOLS = ['exec', 'read', 'edit', 'grep', 'write'];
const WORDS =
  'const row = await load("key", &state)?; while (queue.size < 10) { yield next } # naïve ⇒ 設定 \\w+'.split(' ');
const MAX_TEXT = 20_000;

const random = seeded(1);
const pick = (items: string[]) => items[random(0, items.length - 1)] ?? '';
const line = () => '\t'.repeat(random(0, 2)) + Array.from({ length: 9 }, () => pick(WORDS)).join(' ');
const POOL = Array.from({ length: 20_000 }, line).join('\n');

export function text(length: number): string {
  const start = random(0, POOL.length - length);
  return POOL.slice(start, start + length);
}

/** Log-normal lengths, cut where Devin cuts a file that it reads. */
function textAround(logOfMedian: number): string {
  const [first, second] = [random(1, 1e6) / 1e6, random(1, 1e6) / 1e6];
  const normal = Math.sqrt(-2 * Math.log(first)) * Math.cos(2 * Math.PI * second);
  return text(Math.min(MAX_TEXT, Math.floor(Math.exp(logOfMedian + 1.3 * normal))));
}

export function uuid(): string {
  const hex = (groups: number) => Array.from({ length: groups }, () => random(0x1000, 0xffff).toString(16)).join('');
  return [2, 1, 1, 1, 3].map(hex).join('-');
}

export function callsFrom(start: number, count = random(10, 189)): Call[] {
  const model = pick(MODELS);
  let [time, cached, added] = [start, 0, 14_000];
  return Array.from({ length: count }, () => {
    time += random(3000, 90_000);
    const [cacheWrite, output, result] = [model.startsWith('claude') ? added : 0, random(20, 1999), textAround(7.5)];
    const tokens = { input: added - cacheWrite + 3, output, cacheRead: cached, cacheWrite };
    [cached, added] = [cached + added, output + Math.floor(result.length / 4)];
    const words = { tool: pick(TOOLS), text: textAround(6), result };
    return { id: uuid(), time, model, microAcu: random(1000, 50_000), ...words, ...tokens };
  });
}

/** Over 300 days. One in ten is a fork, and one in forty hidden. */
export function* sessions(count: number): Generator<Session> {
  let before: Call[] = [];
  for (let number = 0; number < count; number++) {
    const start = Date.UTC(2026, 0, 1) + Math.floor((300 * 86_400_000 * number) / count);
    const ownCalls = callsFrom(start);
    before = [...(number % 10 === 5 ? before.slice(0, before.length >> 1) : []), ...ownCalls];
    yield { number, id: `session-${number}`, start, isHidden: number % 40 === 7, calls: before, ownCalls };
  }
}
