import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { itemsOfDrop } from '../state/picking.js';
import type { PickedItem } from '../workers/inputs.js';

interface Props {
  onDrop(items: Promise<PickedItem[]>): void;
  children: ComponentChildren;
}

/** The whole window takes files, in every view. */
export function DropTarget({ onDrop, children }: Props) {
  const [isOver, setOver] = useState(false);
  // Listen before the first paint: without a listener, the browser navigates to a dropped file.
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Each element that a drag crosses is entered before the last one is left.
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', handle: (data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event.dataTransfer);
        setOver(depth > 0);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => depth++);
    on('dragleave', () => depth--);
    on('dragover', (data) => (data.dropEffect = 'copy'));
    on('drop', (data) => {
      depth = 0;
      onDrop(itemsOfDrop(data));
    });
    return () => listening.abort();
  }, []);
  return (
    <>
      {children}
      {isOver && (
        <div class="drop-overlay">
          <p>Drop to read. Nothing is uploaded.</p>
        </div>
      )}
    </>
  );
}
