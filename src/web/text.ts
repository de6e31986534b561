// Puts the catalogue's `page.`, `later.`, `teacher.` and `own.` messages into words. The build has compiled them.
import type { ComponentChild, VNode } from 'preact';
import type { MessageArguments } from '../generated/messages';
import { language } from './language';
import { ROOT } from './root';

type Part = 'page' | 'later' | 'teacher' | 'own';
type Key = Extract<keyof MessageArguments<never>, `${Part}.${string}`>;

const texts: Partial<Record<Key, (values?: object) => unknown[]>> = {};

/** A part's texts must be there before its code is, as that may word things at once. */
export async function loadTexts(part: Part): Promise<void> {
  const loaded = (await import(`${ROOT}/assets/texts-${part}-${language.tag}.js`)) as { default: typeof texts };
  Object.assign(texts, loaded.default);
}

export function t<K extends Key>(key: K, ...[values]: MessageArguments<never>[K]): string {
  return partsOf(key, values).join('');
}

/** For a sentence that has markup, such as a link or a name in `<bdi>`, among its arguments. */
export function rich<K extends Key>(key: K, ...[values]: MessageArguments<VNode>[K]): ComponentChild[] {
  return partsOf(key, values) as ComponentChild[];
}

/** A plain run of items, with the language's own commas. */
export function listOf(items: string[]): string {
  // Arabic joins its "and" to the next word, which must not draw it into a run of Latin letters.
  const apart = language.direction === 'rtl' ? items.map((item) => `\u2068${item}\u2069`) : items;
  return new Intl.ListFormat(language.locale, { type: 'unit', style: 'short' }).format(apart);
}

function partsOf(key: Key, values: object | undefined): unknown[] {
  return texts[key]?.(values).flat(Infinity) ?? [];
}
