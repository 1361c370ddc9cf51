// The large figures at the top of a view.

import { type ComponentChildren, Fragment } from 'preact';
import {
  formatAmount,
  formatCompact,
  formatCount,
  formatEstimate,
  formatRate,
  formatShare,
  formatUsd,
  plural,
} from '../../js/format.js';
import type { PricingNotes, Usage } from '../../js/generated/types.js';
import { priceSources } from '../../js/money-text.js';
import { RATE_FIELD } from '../start/rate-field.js';
import { WhatIfNote } from './what-if.js';

interface FigureProps {
  title: string;
  value: string;
  /** The value in full, if it is shortened. */
  exact?: string;
  isEstimate?: boolean;
  children: ComponentChildren;
}

export function Figure({ title, value, exact, isEstimate, children }: FigureProps) {
  return (
    <div class="figure">
      <dt>{title}</dt>
      <dd class={isEstimate ? 'value estimate' : 'value'} title={exact}>
        {value}
      </dd>
      <dd class="muted">{children}</dd>
    </div>
  );
}

interface Props {
  totals: Usage;
  pricing: PricingNotes;
  /** More figures. */
  children: ComponentChildren;
}

export function Totals({ totals, pricing, children }: Props) {
  const { acu, costUsd, estimatedUsd, credits, totalTokens } = totals;
  const rate = pricing.rates.length > 0 ? 'at the rate of their day' : `at $${formatRate(pricing.acuUsdRate ?? 0)}`;
  return (
    <>
      <WhatIfNote pricing={pricing} />
      <dl class="card totals" aria-label="Totals">
        {costUsd !== null && (
          <Figure title="Cost" value={formatUsd(costUsd)}>
            {formatAmount(acu)} ACUs {rate}
            {pricing.unratedCalls > 0 && `, less ${plural(pricing.unratedCalls, 'call')} with no rate`}
          </Figure>
        )}
        {costUsd === null && acu !== null && (
          <Figure title="ACUs" value={formatAmount(acu)}>
            <button type="button" class="link" onClick={() => document.getElementById(RATE_FIELD)?.focus()}>
              Set your rate
            </button>{' '}
            to see dollars
          </Figure>
        )}
        {estimatedUsd !== null && (
          <Figure title={pricing.whatIf ? 'What if' : 'Estimate'} value={formatEstimate(estimatedUsd)} isEstimate>
            {plural(pricing.estimatedCalls, 'call')} {pricing.whatIf ? `as ${pricing.whatIf.model}` : 'with no ACUs'},
            at <Prices {...pricing} />
          </Figure>
        )}
        {credits !== null && (
          <Figure title="Credits" value={formatAmount(credits)}>
            As Devin wrote them, with no price
          </Figure>
        )}
        <Figure title="Tokens" value={formatCompact(totalTokens)} exact={formatCount(totalTokens)}>
          {totalTokens > 0 && `${formatShare(totals.cacheReadTokens / totalTokens)} from the cache, `}
          {formatCompact(totals.outputTokens)} output
        </Figure>
        {children}
      </dl>
    </>
  );
}

function Prices(pricing: PricingNotes) {
  return priceSources(pricing).map(({ name, date }, index) => (
    <Fragment key={name}>
      {index > 0 && ' and '}
      {name}
      {date && ' of '}
      {date && <time>{date}</time>}
    </Fragment>
  ));
}
