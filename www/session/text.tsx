// A session's own text. It is only ever a text node: never HTML, Markdown or a link.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CopyButton } from '../ui/copy-button.js';
import { percent } from '../ui/measure.js';
import { namedArguments } from '../workers/tool-arguments.js';

/** A browser takes seconds to lay out a text of megabytes, so a long one is shown in ever larger parts. */
const FIRST_CHARACTERS = 20_000;
const FIRST_ARGUMENT_CHARACTERS = 600;
const GROWTH = 10;

interface CollapsibleProps {
  title: string;
  note?: string;
  isOpen?: boolean;
  children: ComponentChildren;
}

export function Collapsible({ title, note, isOpen = false, children }: CollapsibleProps) {
  const [isShown, setShown] = useState(isOpen);
  useLayoutEffect(() => setShown(isOpen), [isOpen]);
  return (
    <details class="fold" open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        {title} {note && <span class="muted">{note}</span>}
      </summary>
      {isShown && children}
    </details>
  );
}

export function Text({ text, isProse, first = FIRST_CHARACTERS }: { text: string; isProse?: boolean; first?: number }) {
  const [length, setLength] = useState(first);
  return (
    <div class="excerpt">
      <pre class={isProse ? 'prose' : undefined}>{text.slice(0, length) || <span class="muted">(empty)</span>}</pre>
      <CopyButton text={text} what="the whole text" />
      {text.length > length && (
        <button type="button" class="more" onClick={() => setLength(length * GROWTH)}>
          That is the first {percent(length / text.length)}. Show more
        </button>
      )}
    </div>
  );
}

/** Each argument by its name, so that a file's content has its line breaks, and not `\n`. */
export function Arguments({ json }: { json: string }) {
  return (
    <dl class="arguments">
      {namedArguments(json).map(([name, value]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>
            <Text
              text={typeof value === 'string' ? value : JSON.stringify(value, null, 2)}
              first={FIRST_ARGUMENT_CHARACTERS}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}
