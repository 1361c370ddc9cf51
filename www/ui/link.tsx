import type { ComponentChildren } from 'preact';
import { hrefTo, navigate, type Route } from '../state/route.js';

interface Props {
  to: Route;
  /** Whether it leads to another view, which starts at its top. */
  toTop?: boolean;
  class?: string;
  title?: string | undefined;
  tabIndex?: number;
  style?: Record<string, string>;
  'aria-label'?: string;
  'aria-current'?: 'page' | 'true' | undefined;
  children?: ComponentChildren;
}

export function Link({ to, toTop, ...attributes }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
    if (toTop) scrollTo(0, 0);
  };
  return <a {...attributes} href={hrefTo(to)} onClick={follow} />;
}
