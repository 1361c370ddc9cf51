import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The size of the element that is given the ref. A hidden element keeps the size that it had. */
export function useSize<Measured extends Element>() {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
