import unhomoglyph from 'unhomoglyph';

/** Invisible characters, except the zero-width joiner and the tags of a flag, which can change the look of an emoji. */
const INVISIBLE = /(?![\u200d\u{e0020}-\u{e007f}])[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** A joiner is captured, and so kept, only where it makes one picture of two. */
const JOINER = /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}])(\u200d)(?=\p{Extended_Pictographic})|\u200d/gu;

/** The form under which two checked names read the same: letter case, spacing and invisible characters aside. */
export function nameKey(name: string): string {
  const visible = name.replace(INVISIBLE, '').replace(JOINER, '$1').normalize('NFKC').replace(/\s/g, '');
  // Converting to upper case and back makes ß equal ss, and ς equal σ. Turkish İ comes back as i with a second dot.
  return visible.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize('NFC');
}

/** As `nameKey`, but letters of other scripts count as those that Unicode says they look like. */
export function lookalikeKey(name: string): string {
  return nameKey(name.normalize('NFKD').replace(/\P{ASCII}/gu, lookalikeOf));
}

function lookalikeOf(character: string): string {
  const lookalike = unhomoglyph(character);
  // Unicode lists capital I as a lookalike of small l, but here it must still match i.
  if (lookalike === 'l' && /\p{Lu}/u.test(character)) return 'I';
  return lookalike.length === character.length ? lookalike : character;
}
