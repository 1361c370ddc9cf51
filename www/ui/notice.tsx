import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import type { Diagnostic, Severity } from '../../js/generated/types.js';
import { Icon } from './icon.js';

export function Notice({ severity, children }: { severity: Severity; children: ComponentChildren }) {
  return (
    <div class={`notice ${severity}`} role={severity === 'error' ? 'alert' : undefined}>
      <Icon name={severity} />
      <p>{children}</p>
    </div>
  );
}

export function Diagnostics({ diagnostics, limit }: { diagnostics: Diagnostic[]; limit: number }) {
  const [isWhole, setWhole] = useState(false);
  if (diagnostics.length === 0) return null;
  return (
    <div class="notices">
      {(isWhole ? diagnostics : diagnostics.slice(0, limit)).map(({ severity, path, message }) => (
        <Notice key={`${path} ${message}`} severity={severity}>
          {path !== null && <strong>{path}: </strong>}
          {message}
        </Notice>
      ))}
      {!isWhole && diagnostics.length > limit && (
        <button type="button" class="link" onClick={() => setWhole(true)}>
          Show {formatCount(diagnostics.length - limit)} more
        </button>
      )}
    </div>
  );
}
