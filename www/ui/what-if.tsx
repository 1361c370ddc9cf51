// The same tokens at another model's prices: the choice, and the label that must go with it.

import type { PricingNotes } from '../../js/generated/types.js';
import { whatIfNotes } from '../../js/money-text.js';
import { navigate } from '../state/route.js';
import type { Scope } from '../state/scope.js';
import { Link } from './link.js';
import { Notice } from './notice.js';

export function WhatIfChoice({ scope: { route, contents } }: { scope: Scope }) {
  const { asModel = '' } = route;
  return (
    <select
      class={asModel ? 'field set' : 'field'}
      aria-label="What if: price as another model"
      title="The same tokens at another model's prices"
      value={asModel}
      onChange={(event) => navigate({ asModel: event.currentTarget.value })}
    >
      <option value="">{asModel ? 'Own prices' : 'What if…'}</option>
      {[...new Set([...contents.pricedModels, asModel])].filter(Boolean).map((model) => (
        <option key={model} value={model}>
          As {model}
        </option>
      ))}
    </select>
  );
}

export function WhatIfNote({ pricing }: { pricing: PricingNotes }) {
  if (!pricing.whatIf) return null;
  return (
    <Notice severity="info">
      {whatIfNotes(pricing).join(' ')} <Link to={{ asModel: undefined }}>Show what it really cost</Link>
    </Notice>
  );
}
