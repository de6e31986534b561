// Puts the catalogue's `page.`, `later.`, `teacher.` and `own.` messages into words. The build has compiled them.
import type { ComponentChild, VNode } from 'preact';
import type { MessageArguments } from '../generated/messages';
import pageTexts from '../generated/page-texts';

type Key = Extract<keyof MessageArguments<never>, `${'page' | 'later' | 'teacher' | 'own'}.${string}`>;

const texts = { ...pageTexts };

export function addTexts(more: typeof texts): void {
  Object.assign(texts, more);
}

export function t<K extends Key>(key: K, ...[values]: MessageArguments<never>[K]): string {
  return partsOf(key, values).join('');
}

/** For a sentence that has markup, such as a link or a name in `<bdi>`, among its arguments. */
export function rich<K extends Key>(key: K, ...[values]: MessageArguments<VNode>[K]): ComponentChild[] {
  return partsOf(key, values) as ComponentChild[];
}

function partsOf(key: Key, values: object | undefined): unknown[] {
  return texts[key]?.(values).flat(Infinity) ?? [];
}
