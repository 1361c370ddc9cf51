// Later steps pay for a tool result as part of their context. This links such a step back to the large results.

import { formatCount } from '../../js/format.js';
import { Link } from '../ui/link.js';
import { compactTokens } from '../ui/measure.js';
import type { OutlineCall } from '../workers/open-session.js';
import { routeToCall, type SessionModel } from './model.js';

const SHOWN_RESULTS = 3;
const MIN_TOKENS = 2000;
/** The least share of the step's context. A new result also qualifies if it is over half of the uncached tokens. */
const MIN_SHARE = 0.1;

export function CarriedResults({ call, model }: { call: OutlineCall; model: SessionModel }) {
  const results = largeResults(call, model.calls).slice(0, SHOWN_RESULTS);
  if (results.length === 0) return null;
  return (
    <ul class="carried" aria-label="Large results in its context">
      {results.map(({ step, slot, name, gist, tokens, isNew }) => (
        <li key={`${step} ${slot}`}>
          {isNew ? 'New in this step:' : 'Sent again:'} ≈ {compactTokens(tokens)} from{' '}
          <Link to={routeToCall(step, slot)}>
            the result of {name} in step {formatCount(step + 1)}
          </Link>
          {gist && <code title={gist}>{gist}</code>}
        </li>
      ))}
    </ul>
  );
}

/** The new ones come first, then the largest. */
function largeResults(call: OutlineCall, calls: OutlineCall[]) {
  const earlier: OutlineCall[] = [];
  for (let step = calls[call.continues ?? -1]; step; step = calls[step.continues ?? -1]) earlier.push(step);
  const fresh = call.contextTokens - call.cacheReadTokens;
  return earlier
    .flatMap(({ index, tools, contextTokens }) =>
      tools.flatMap(({ name, gist, resultTokens }, slot) => {
        const [tokens, isNew] = [resultTokens ?? 0, index === call.continues];
        const isLarge =
          tokens >= MIN_TOKENS && (tokens >= call.contextTokens * MIN_SHARE || (isNew && tokens > fresh / 2));
        // A context that is back near its old size no longer holds the result.
        const isHeld = call.contextTokens >= contextTokens + tokens / 2;
        return isLarge && isHeld ? [{ step: index, slot, name, gist, tokens, isNew }] : [];
      }),
    )
    .sort((one, other) => Number(other.isNew) - Number(one.isNew) || other.tokens - one.tokens);
}
