import { useState } from 'preact/hooks';
import { Icon } from './icon.js';

const CONFIRMATION_MS = 1500;

export function CopyButton({ text, what }: { text: string; what: string }) {
  const [isCopied, setCopied] = useState(false);
  // A page that comes over plain HTTP from another machine has no clipboard.
  if (!isSecureContext) return null;
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MS);
  };
  return (
    <button type="button" class="icon-button" title="Copy" aria-label={`Copy ${what}`} onClick={copy}>
      <Icon name={isCopied ? 'check' : 'copy'} />
    </button>
  );
}
