import stringWidth from 'string-width';

export const TEXT = { Accept: 'text/plain' };

/** Every text that a test reads is checked for what a terminal needs. */
export function checked(text) {
  expect(text).toMatch(/[^\n]\n$/);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect(text.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
  return text;
}

export function textReaders(api) {
  const read = async (url) => checked((await api.get(url, TEXT)).text);
  const show = (game) => read(game.links.self);
  const dealt = async (kind, options?, ...moves) => show(await api.play(await api.deal(kind, options), ...moves));

  return { read, show, dealt };
}
