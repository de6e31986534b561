import LANGUAGES from '../generated/languages';
import { recall, remember } from './storage';

export { LANGUAGES };

const root = document.documentElement;
/** The server has put the browser's language into the page, or the one that its address asks for. */
const chosen = new URLSearchParams(location.search).has('lang') ? undefined : recall('language');

export const language =
  [chosen, root.lang].map((tag) => LANGUAGES.find((each) => each.tag === tag)).find(Boolean) ?? LANGUAGES[0];

/** For dates and numbers: the browser's own region, if it speaks this language. */
export const locale =
  navigator.languages.find((tag) => tag.startsWith(language.tag) && language.direction === 'ltr') ?? language.locale;

root.lang = language.tag;
root.dir = language.direction;

export function chooseLanguage(tag: string): void {
  remember('language', tag);
  // They may name a list of the old language.
  remember('setups', {});
  history.replaceState(null, '', location.pathname + location.hash);
  location.reload();
}
