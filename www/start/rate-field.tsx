import { useRef } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import { formatRate } from '../../js/format.js';
import type { Settings } from '../../js/generated/types.js';
import { useDraft } from '../state/draft.js';
import { ask } from '../state/ledger.js';
import type { Rate } from '../state/rate.js';

export const RATE_FIELD = 'rate';

export function RateField({ rate, settings: { acuUsdRate, rates } }: { rate: Rate; settings: Settings }) {
  // The rate to restore if the text is rejected. Typing "2x" applies "2" on the way, which must be undone.
  const before = useRef(rate.value);
  const draft = useDraft<string>('rate', async (text) => {
    try {
      rate.set(text.trim() ? await ask((ledger) => ledger.parseRate(text)) : undefined);
      return undefined;
    } catch (error) {
      rate.set(before.current);
      return messageOf(error);
    }
  });
  if (draft.value === undefined) before.current = rate.value;
  return (
    <div class="rate checked">
      <label class="field">
        <span aria-hidden="true">$</span>
        <input
          id={RATE_FIELD}
          inputMode="decimal"
          autocomplete="off"
          aria-label="Dollars per ACU"
          aria-invalid={draft.problem !== undefined}
          placeholder={rates?.length ? 'by date' : acuUsdRate ? formatRate(acuUsdRate) : 'rate'}
          value={draft.value ?? (rate.value ? formatRate(rate.value) : '')}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && draft.finish()}
          onBlur={draft.finish}
        />
        <span aria-hidden="true">per ACU</span>
      </label>
      {draft.problem && <p role="alert">{draft.problem}</p>}
    </div>
  );
}
