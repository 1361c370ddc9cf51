// Shows the start of a long list, and more of it on request.

import { useState } from 'preact/hooks';
import { formatCount } from '../../js/format.js';

const MORE_ITEMS = 100;

export interface ShownList<Item> {
  items: Item[];
  hidden: number;
  showMore(): void;
}

export function useShown<Item>(all: Item[], limit: number): ShownList<Item> {
  const [count, setCount] = useState(limit);
  return {
    items: all.slice(0, count),
    hidden: Math.max(0, all.length - count),
    showMore: () => setCount(count + MORE_ITEMS),
  };
}

interface Props {
  list: ShownList<unknown>;
  /** Finds the items within the button's parent. The first new one takes the focus, as the button may go. */
  itemSelector: string;
  class?: string;
}

export function ShowMore({ list: { items, hidden, showMore }, itemSelector, class: className = 'more' }: Props) {
  if (hidden === 0) return null;
  const show = ({ currentTarget: { parentElement } }: { currentTarget: HTMLElement }) => {
    showMore();
    requestAnimationFrame(() => {
      const item = parentElement?.querySelectorAll<HTMLElement>(itemSelector)[items.length];
      focusInPlace(item?.querySelector('a') ?? item);
    });
  };
  return (
    <button type="button" class={className} onClick={show}>
      Show {formatCount(Math.min(hidden, MORE_ITEMS))} more
      {hidden > MORE_ITEMS && ` of ${formatCount(hidden)}`}
    </button>
  );
}

/** Gives any element the focus, without scrolling and without making it a tab stop. */
export function focusInPlace(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}
