import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text';

/** A page's heading. It names the tab and takes the focus, as a real page load would. */
export function Title({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = t('page.tabTitle', { text });
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
