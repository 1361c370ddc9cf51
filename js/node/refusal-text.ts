// Why Devin was stopped, in words. They may be all that the user sees, so they say how to go on.

import { formatMeasure } from '../format.js';
import type { Refusal } from '../generated/internal/Refusal.js';
import { budgetFigure, describeBudget, estimateNotes } from '../money-text.js';
import { configPath } from './locations.js';

type Of<Cause> = Extract<Refusal, { cause: Cause }>;

const CAPS = { usd: 'maxUsd', acu: 'maxAcu', tokens: 'maxTokens' } as const;

export function describeRefusal(refusal: Refusal, sessionId?: string | null): string {
  switch (refusal.cause) {
    case 'spent':
      return spent(refusal, sessionId);
    case 'unbounded':
      return `An enforced budget cannot be counted (${describeBudget(refusal.status)}). ${refusal.problem} The budget is in ${configPath()}.`;
    case 'unreadable':
      return unreadable(refusal);
    case 'invalid':
      return `An enforced budget is not valid. ${refusal.problem} Correct ${configPath()} to go on.`;
    case 'capped':
      return capped(refusal);
  }
}

function spent({ status, held, enough }: Of<'spent'>, sessionId: string | null | undefined): string {
  const { budget, measure, used, atMost, granted, bound, until } = status;
  const figure = (amount: number | null) => budgetFigure(status, amount);
  const figures = [
    bound === null ? `${figure(used)} used` : `up to ${figure(atMost)} used`,
    held > 0 && `${formatMeasure(measure, held)} held for runs in progress`,
    granted > 0 && `${formatMeasure(measure, granted)} granted on top`,
  ];
  // Omit a name that is unsafe in a shell. Without a name, the command applies to the budgets that are spent.
  const name = /^\w[\w .-]*$/.test(budget.name ?? '') && budget.name?.replace(/.* .*/, '"$&"');
  const session = budget.perSession && /^[\w.-]+$/.test(sessionId ?? '') && `--session ${sessionId}`;
  const command = ['devin-ledger budget allow', name, `--${measure} ${enough}`, session].filter(Boolean).join(' ');
  const wait = budget.perSession ? 'start a new session, or ' : until ? `wait until after ${until}, or ` : '';
  const isEstimate = measure === 'usd' && status.usage.estimatedUsd !== null;
  return [
    `An enforced budget is spent (${describeBudget(status)}): ${figures.filter(Boolean).join(', ')}.`,
    `To go on, run \`${command}\` in a terminal, or ${wait}change devin.budgets in ${configPath()}.`,
    ...(isEstimate ? estimateNotes(status.pricing).slice(0, 1) : []),
    ...(bound === null ? [] : [bound]),
  ].join(' ');
}

function unreadable({ problem, isForCap }: Of<'unreadable'>): string {
  const reason = `cannot be checked, since Devin's usage could not be read. ${problem}`;
  if (isForCap) return `The run's cap ${reason}`;
  return `An enforced budget ${reason} To let Devin go on regardless, give the budget "onError": "allow" in ${configPath()}.`;
}

function capped({ measure, limit, atMost, bound }: Of<'capped'>): string {
  const cap = `cap of ${formatMeasure(measure, limit)}`;
  if (atMost === null) return `The run's ${cap} cannot be counted. ${bound}`;
  const used = `${bound === null ? '' : 'up to '}${formatMeasure(measure, atMost)} used`;
  const remedy = `To go on, resume its session, which gets ${CAPS[measure]} anew.`;
  return [`The run reached its ${cap}: ${used}.`, remedy, bound ?? []].flat().join(' ');
}
