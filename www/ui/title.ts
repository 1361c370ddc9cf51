import { useEffect } from 'preact/hooks';

/** Names the tab, and so the entry in the history. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = `${title} · devin-ledger`;
  }, [title]);
}
