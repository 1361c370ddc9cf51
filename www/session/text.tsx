// A session's own text. It is only ever a text node: never HTML, Markdown or a link.

import { type ComponentChildren, createContext } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { plural } from '../../js/format.js';
import { CopyButton } from '../ui/copy-button.js';
import { hasMatch } from '../ui/search-pattern.js';
import { focusInPlace } from '../ui/show-more.js';

/** A browser takes seconds to lay out a text of megabytes, so a long one is shown in ever larger parts. */
const FIRST_CHARACTERS = 20_000;
const FIRST_ARGUMENT_CHARACTERS = 600;
const GROWTH = 10;
const MAX_MARKS = 500;

/** What the steps are being searched for. */
export const Search = createContext<RegExp | undefined>(undefined);

interface FoldProps {
  title: string;
  note?: string;
  text: string;
  isProse?: boolean;
  isOpen?: boolean;
}

/** A text under a title. It also opens by itself if it has a match. */
export function Fold({ title, note, text, isProse, isOpen = false }: FoldProps) {
  const search = useContext(Search);
  const [isShown, setShown] = useState(() => isOpen || hasMatch(text, search));
  return (
    <details class="fold" open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        {title} {note && <span class="muted">{note}</span>}
      </summary>
      {isShown && <Text text={text} isProse={isProse} first={FIRST_CHARACTERS} />}
    </details>
  );
}

/** Shows the start of a long text, or else the part around its first match. */
function Text({ text, isProse, first }: { text: string; isProse?: boolean; first: number }) {
  const search = useContext(Search);
  const [[start, end], setRange] = useState(() => firstRange(text, search, first));
  const block = useRef<HTMLPreElement>(null);
  const more = (hidden: number, where: string, range: [number, number]) => {
    const show = () => {
      focusInPlace(block.current);
      setRange(range);
    };
    return (
      <button type="button" class="more" onClick={show}>
        {plural(hidden, 'character')} {where}. Show more
      </button>
    );
  };
  const reach = (end - start) * GROWTH;
  return (
    <div class="excerpt">
      {start > 0 && more(start, 'before this', [Math.max(0, end - reach), end])}
      <pre ref={block} class={isProse ? 'prose' : undefined}>
        {text ? <Marked text={text.slice(start, end)} /> : <span class="muted">(empty)</span>}
      </pre>
      <CopyButton text={text} what="the whole text" />
      {text.length > end && more(text.length - end, 'after this', [start, start + reach])}
    </div>
  );
}

function firstRange(text: string, search: RegExp | undefined, length: number): [start: number, end: number] {
  const [match] = search ? text.matchAll(search) : [];
  const matchEnd = match ? match.index + match[0].length : 0;
  if (!match || matchEnd <= length) return [0, length];
  return [Math.max(0, match.index - length / 2), matchEnd + length / 2];
}

export function Marked({ text }: { text: string }) {
  const search = useContext(Search);
  const parts: ComponentChildren[] = [];
  let from = 0;
  for (const { 0: found, index } of search ? text.matchAll(search) : []) {
    parts.push(text.slice(from, index), <mark>{found}</mark>);
    from = index + found.length;
    if (parts.length >= 2 * MAX_MARKS) break;
  }
  return <>{[...parts, text.slice(from)]}</>;
}

export function Arguments({ named }: { named: [name: string, text: string][] }) {
  return (
    <dl class="arguments">
      {named.map(([name, text]) => (
        <div key={name}>
          <dt class="muted">
            <Marked text={name} />
          </dt>
          <dd>
            <Text text={text} first={FIRST_ARGUMENT_CHARACTERS} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
