import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The size in pixels of the element that is given `ref`. Safari 15 has no container queries to tell the styles. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const box = element.getBoundingClientRect();
      setWidth(Math.floor(box.width));
      setHeight(Math.floor(box.height));
    };
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return { ref, width, height };
}
