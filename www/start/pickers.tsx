import type { Loader } from '../state/loading.js';
import { itemsOfInput } from '../state/picking.js';
import { Icon } from '../ui/icon.js';

interface Props {
  loader: Loader;
  kind: 'folder' | 'files';
  label: string;
  isPrimary?: boolean;
}

/** A plain file input, in a label that looks like a button. */
export function Picker({ loader, kind, label, isPrimary }: Props) {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    loader.addPicked(itemsOfInput(input));
    // Reset the input, so that picking the same file again fires a change event.
    input.value = '';
  };
  return (
    <label class={isPrimary ? 'button primary' : 'button'}>
      <Icon name={kind} />
      {label}
      <input
        class="visually-hidden"
        type="file"
        multiple
        {...(kind === 'folder' && { webkitdirectory: true })}
        onChange={pick}
      />
    </label>
  );
}
