export function listOf(texts, language = 'en', category = null) {
  return { id: 'test', name: 'Test', language, standard: false, entries: texts.map((text) => ({ text, category })) };
}

export function dictionaryOf(words = [], rude = []) {
  return { has: (word) => words.includes(word), rudeWords: () => rude };
}

/** A list that counts how often its entries are read. */
export function watchedList(length) {
  const spell = (number) => Array.from(String(number), (digit) => 'aeioustrnl'[digit]).join('');
  const watched = { reads: 0, list: listOf([]) };
  watched.list.entries = Array.from({ length }, (_, index) => ({
    category: null,
    get text() {
      watched.reads++;
      return spell(index + 100);
    },
  }));
  return watched;
}

export const SPELLING_LISTS = {
  fr: ['cœur', 'élève', 'garçon', 'noël', "aujourd'hui", 'côte', 'côté'],
  es: ['niño', 'pingüino', 'árbol', 'mañana'],
  de: ['straße', 'bär', 'größe', 'tür'],
  el: ['ήλιος', 'θάλασσα', 'καΐκι', 'σκύλος'],
  ru: ['ёжик', 'чайник', 'подъезд', 'за\u0301мок'],
  uk: ['пʼять', 'їжак', 'ґанок'],
  tr: ['ışık', 'çiçek', 'kâğıt'],
  pl: ['żółw', 'gęś', 'źrebię'],
};
