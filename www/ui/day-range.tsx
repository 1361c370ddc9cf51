import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDraft } from '../state/draft.js';
import { navigate, type Route } from '../state/route.js';
import type { Days } from './dates.js';

interface Props {
  /** Is added to the names of the two fields. */
  label?: string;
  days: Days;
  needsBoth?: boolean;
  toRoute(days: Days): Route;
}

/** While it is being typed, a date is empty or has a year such as 0002. Either is not `isWhole`. */
type TypedDays = Days & { isWhole: boolean };

/** Two date fields. They are applied together, and one Back undoes both. */
export function DayRange({ label = '', days, needsBoth = false, toRoute }: Props) {
  const [first, last] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const run = `days${label}`;
  const draft = useDraft<TypedDays>(run, ({ since, until, isWhole }) => {
    if (!isWhole) return 'Finish the date to apply it.';
    if (since && until && since > until) return 'The first day is after the last.';
    navigate(toRoute({ since, until }), run);
    return undefined;
  });
  const shown = draft.value ?? days;
  const inputs = () => [first.current, last.current].filter((input) => input !== null);
  const type = () => {
    const isWhole = inputs().every(({ validity, value }) => validity.valid && (value !== '' || !needsBoth));
    const typed = { since: first.current?.value, until: last.current?.value, isWhole };
    const isNew = typed.since !== (shown.since ?? '') || typed.until !== (shown.until ?? '');
    if (isNew || isWhole !== (draft.value?.isWhole ?? true)) draft.type(typed);
  };
  // A half-typed date already has the value '', so rendering '' would not clear it. Clear it directly.
  useLayoutEffect(() => {
    if (!draft.value) for (const input of inputs().filter(({ value }) => value === '')) input.value = '';
  }, [draft.value]);

  const field = (key: keyof Days, name: string) => (
    <input
      ref={key === 'since' ? first : last}
      type="date"
      class={shown[key] ? undefined : 'unset'}
      aria-label={`${name}${label}`}
      aria-invalid={draft.problem !== undefined}
      min="1970-01-01"
      max="9999-12-31"
      value={shown[key] ?? ''}
      onInput={type}
      // Keys that leave the value empty give no input event.
      onKeyUp={({ key }) => (key === 'Enter' ? draft.finish() : type())}
      onBlur={draft.finish}
    />
  );
  return (
    <div class="days checked">
      <div class="field">
        {field('since', 'First day')}
        <span aria-hidden="true">–</span>
        {field('until', 'Last day')}
      </div>
      {draft.problem && <p role="alert">{draft.problem}</p>}
    </div>
  );
}
