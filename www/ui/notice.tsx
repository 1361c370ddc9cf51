import type { ComponentChildren } from 'preact';
import type { Diagnostic, PricingNotes, Severity } from '../../js/generated/types.js';
import { estimateNotes } from '../../js/money-text.js';
import { Icon } from './icon.js';
import { ShowMore, useShown } from './show-more.js';

export function Notice({ severity, children }: { severity: Severity; children: ComponentChildren }) {
  return (
    <div class={`notice ${severity}`} role={severity === 'error' ? 'alert' : undefined}>
      <Icon name={severity} />
      <p>{children}</p>
    </div>
  );
}

/** The core writes commands between backticks. */
export function Message({ text }: { text: string }) {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function PriceNotes({ pricing }: { pricing: PricingNotes }) {
  return (
    <>
      {estimateNotes(pricing).map((note) => (
        <p key={note} class="footnote">
          <Message text={note} />
        </p>
      ))}
    </>
  );
}

/** Stands in for an answer that has not come yet, or cannot. */
export function NoAnswer({ problem, doing }: { problem: string | undefined; doing: string }) {
  if (problem) return <Notice severity="error">{problem}</Notice>;
  return (
    <p class="card nothing waiting" role="status">
      {doing}
    </p>
  );
}

export function Diagnostics({ diagnostics, limit }: { diagnostics: Diagnostic[]; limit: number }) {
  const list = useShown(diagnostics, limit);
  if (diagnostics.length === 0) return null;
  return (
    <div class="notices">
      {list.items.map(({ severity, path, message }) => (
        <Notice key={`${path} ${message}`} severity={severity}>
          {path !== null && <strong>{path}: </strong>}
          <Message text={message} />
        </Notice>
      ))}
      <ShowMore list={list} itemSelector=".notice" class="link" />
    </div>
  );
}
