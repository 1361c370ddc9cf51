// The words for a status, in the terminal and on the page.

import { formatAmount, formatCompact, formatEstimate, formatUsd, UNKNOWN } from './format.js';
import type { Burn, CallFlag, LiveBudget, QuotaWindow, RunOut, Usage } from './generated/types.js';

/** In the best unit that the calls have: "$1.20", "$1.20 + ~$0.30", "1.50 ACUs" or "12.0K tokens". */
export function describeSpend({ calls, acu, costUsd, estimatedUsd, unpricedCalls, totalTokens }: Usage): string {
  if (calls === 0) return formatUsd(0);
  const recorded = costUsd !== null ? formatUsd(costUsd) : acu !== null && `${formatAmount(acu)} ACUs`;
  const parts = [recorded, estimatedUsd !== null && formatEstimate(estimatedUsd)].filter(Boolean);
  if (parts.length === 0) return `${formatCompact(totalTokens)} tokens`;
  // ACUs with no rate count as unpriced, but they are shown, so they need no "?".
  const lacksCalls = unpricedCalls > 0 && (costUsd !== null || acu === null);
  return [...parts, ...(lacksCalls ? ['?'] : [])].join(' + ');
}

/** "$6.30/h", or nothing while Devin is idle. */
export function describeBurn({ usdPerHour, acuPerHour, tokensPerHour, usage }: Burn): string {
  if (acuPerHour !== null && usage.costUsd === null) return `${formatAmount(acuPerHour)} ACUs/h`;
  if (usdPerHour !== null) return `${(usage.estimatedUsd === null ? formatUsd : formatEstimate)(usdPerHour)}/h`;
  return tokensPerHour === null ? '' : `${formatCompact(tokensPerHour)} tokens/h`;
}

/** Rounded down, so that 100% is all of it. */
export function formatPercent(percent: number | null): string {
  if (percent === null) return UNKNOWN;
  return percent > 0 && percent < 1 ? '<1%' : `${Math.floor(percent)}%`;
}

/** The time between two moments: "<1m", "5m", "3h 20m", "2d 4h". */
export function formatInterval(from: string, to: string): string {
  const minutes = Math.floor((Date.parse(to) - Date.parse(from)) / 60_000);
  if (minutes < 60) return minutes < 1 ? '<1m' : `${minutes}m`;
  const hours = Math.floor(minutes / 60);
  const [large, small] =
    hours < 24 ? [`${hours}h`, `${minutes % 60}m`] : [`${Math.floor(hours / 24)}d`, `${hours % 24}h`];
  return small.startsWith('0') ? large : `${large} ${small}`;
}

/** "62% used", with "+" if some calls could not be counted. */
export function describeUse({ usedPercent, unmeasuredCalls, over, measure, usage }: LiveBudget): string {
  if (usedPercent === null) return 'use unknown';
  const mark = measure === 'usd' && usage.estimatedUsd !== null ? '~' : '';
  return `${mark}${formatPercent(usedPercent)}${unmeasuredCalls > 0 ? '+' : ''} used${over ? ', OVER' : ''}`;
}

/** `clock` writes a time. */
export function describeRunOut({ at, pace }: RunOut, clock: (time: string) => string): string {
  return `runs out ~${clock(at)} at ${pace === 'burn' ? 'this burn rate' : 'the average pace'}`;
}

/** "read 5m ago". */
export function describeAge({ observedAt, source }: QuotaWindow, now: string): string {
  return `${source === 'typed' ? 'typed' : 'read'} ${formatInterval(observedAt, now)} ago`;
}

/** "62% left, read 5m ago". */
export function describeReading(window: QuotaWindow, now: string): string {
  const [{ remainingPercent }, age] = [window, describeAge(window, now)];
  return remainingPercent === null
    ? `unknown: it has reset since it was ${age}`
    : `${formatPercent(remainingPercent)} left, ${age}`;
}

/** "~55% left now, runs out ~14:20 at this burn rate", or nothing if there is no estimate. */
export function describeEstimate({ estimate }: QuotaWindow, clock: (time: string) => string): string {
  if (!estimate) return '';
  const { remainingPercent, runsOut } = estimate;
  const outlook = runsOut ? describeRunOut(runsOut, clock) : remainingPercent > 0 && 'lasts until its reset';
  return [`~${formatPercent(remainingPercent)} left now`, outlook].filter(Boolean).join(', ');
}

export function describeFlag({ kind, tokens, tools }: CallFlag): string {
  const what = kind === 'cache-miss' ? 'cache miss' : 'huge result';
  return `${what} ${formatCompact(tokens)}${tools.length > 0 ? ` of ${tools.join(', ')}` : ''}`;
}

/** Writes a time as "14:20" on the day of `now`, and else as "Tue 29 Dec 14:20". */
export function nearClock(timeZone: string, now: string): (time: string) => string {
  const formatter = (options: Intl.DateTimeFormatOptions) => {
    const key = JSON.stringify([timeZone, options]);
    const format = formats.get(key) ?? new Intl.DateTimeFormat('en-GB', { timeZone, ...options });
    formats.set(key, format);
    return (time: string) => format.format(new Date(time)).replace(',', '');
  };
  const [day, hour] = [
    formatter({ weekday: 'short', day: 'numeric', month: 'short' }),
    formatter({ timeStyle: 'short' }),
  ];
  return (time) => (day(time) === day(now) ? hour(time) : `${day(time)} ${hour(time)}`);
}

/** Cached, since formatters are slow to create and to garbage-collect, and `watch` can run for days. */
const formats = new Map<string, Intl.DateTimeFormat>();
