import { readWordFile } from '../../../src/words/reader';

export const read = (content, options = {}) => readWordFile(Buffer.from(content), { language: 'en', ...options });

/** Each entry as "text" or "Category/text". */
export const entriesOf = (content, options = {}) =>
  read(content, options).entries.map(({ text, category }) => (category ? `${category}/${text}` : text));
