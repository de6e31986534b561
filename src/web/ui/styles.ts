import { ROOT } from '../root';

const loading = new Map<string, Promise<unknown>>();

/** For a part of the page that is loaded only when it is needed. */
export function loadStyles(part: string): Promise<unknown> {
  const styles =
    loading.get(part) ??
    new Promise((onload, onerror) => {
      const link = { rel: 'stylesheet', href: `${ROOT}/assets/${part}.css`, onload, onerror };
      document.head.append(Object.assign(document.createElement('link'), link));
    });
  loading.set(part, styles);
  return styles;
}
