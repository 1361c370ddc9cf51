import { useDraft } from '../state/draft.js';
import { Icon } from './icon.js';

interface Props {
  label: string;
  value: string;
  /** `run` is for `navigate`. */
  onChange(text: string, run: string): void;
}

export function SearchField({ label, value, onChange }: Props) {
  const draft = useDraft<string>(label, (text) => void onChange(text, label));
  return (
    <label class="field search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={draft.value ?? value}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && draft.finish()}
        onBlur={draft.finish}
      />
    </label>
  );
}
