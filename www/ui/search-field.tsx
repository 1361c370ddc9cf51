import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.js';

const PAUSE_MS = 150;

/** A debounced search input. */
export function SearchField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(text: string): void;
}) {
  const [draft, setDraft] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const type = (text: string) => {
    setDraft(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      onChange(text);
      setDraft(undefined);
    }, PAUSE_MS);
  };
  return (
    <label class="field search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={draft ?? value}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}
