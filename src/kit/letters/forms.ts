// The forms of letters where Unicode's collation does not judge as a teacher would.

/** Arabic forms, each with the letters that it passes for. The first is the one that it is compared as. */
export const ARABIC_FORMS: Readonly<Record<string, string>> = {
  أ: 'اء',
  إ: 'اء',
  آ: 'اء',
  ٱ: 'ا',
  ؤ: 'وء',
  ئ: 'يء',
  ة: 'هت',
  ى: 'يا',
};

const [SMALL_KANA, LARGE_KANA] = ['ぁぃぅぇぉっゃゅょゎゕゖ', 'あいうえおつやゆよわかけ'];
const KATAKANA_OFFSET = 0x60;

function shifted(text: string, kana: RegExp, by: number): string {
  return text.replace(kana, (each) => String.fromCharCode(each.charCodeAt(0) + by));
}

export function inKatakana(text: string): string {
  return shifted(text, /[ぁ-ゖ]/g, KATAKANA_OFFSET);
}

/** As large hiragana, the way a crossword counts it. Its voicing stays, as かき and かぎ are different words. */
export function plainKana(letter: string): string | null {
  const hiragana = shifted(letter, /[ァ-ヶ]/g, -KATAKANA_OFFSET);
  return /^[ぁ-ゖー]$/.test(hiragana) ? (LARGE_KANA[SMALL_KANA.indexOf(hiragana)] ?? hiragana) : null;
}

export function unvoiced(kana: string): string {
  return kana.normalize('NFD').charAt(0).replace('ゐ', 'い').replace('ゑ', 'え');
}

/** Many writers of Hindi leave out the nukta (ज़), and put a plain dot for the chandrabindu (माँ). */
export function plainSyllable(syllable: string): string {
  return syllable.replace(/\u093c|\u200d/g, '').replace('\u0901', '\u0902');
}
