// Checks the catalogues, writes their types, and compiles the web page's parts so that a browser needs no parser.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module';
import { FORMATTERS, isolating } from '../src/text/formatters';
import { catalogueOf, describeLanguages, ENGLISH, TAGS } from '../src/text/languages';
import { catalogueFaults } from './catalogue-faults';
import { messageTypes } from './message-types';
import { inPackage } from './tools';

/** The first words of the page's keys. Each part is loaded with the code that uses it. */
const PARTS = ['page', 'later', 'teacher', 'own'];

export const TEXTS_FOLDER = inPackage('src/generated/texts');

export function writeTexts(): void {
  const textsOf = (tag: string) => Object.fromEntries(catalogueOf(tag).texts);
  const faults = TAGS.flatMap((tag) =>
    catalogueFaults(textsOf(tag), textsOf(ENGLISH)).map((fault) => `${tag}.json: ${fault}`),
  );
  if (faults.length > 0) throw new Error(faults.join('\n'));
  writeFileSync(inPackage('src/generated/messages.d.ts'), messageTypes(...TAGS.map(textsOf)));
  const languages = describeLanguages().map((each) => ({ ...each, locale: catalogueOf(each.tag).locale }));
  writeFileSync(inPackage('src/generated/languages.ts'), `export default ${JSON.stringify(languages)} as const;\n`);

  rmSync(TEXTS_FOLDER, { recursive: true, force: true });
  mkdirSync(TEXTS_FOLDER);
  for (const { tag, locale, direction, texts } of TAGS.map(catalogueOf)) {
    for (const part of PARTS) {
      const compiler = new MessageFormat(locale, { returnType: 'values', customFormatters: FORMATTERS });
      const own = [...texts].flatMap(([key, text]) =>
        key.startsWith(`${part}.`) ? [[key, isolating(text, direction)] as const] : [],
      );
      writeFileSync(`${TEXTS_FOLDER}/texts-${part}-${tag}.js`, compileModule(compiler, Object.fromEntries(own)));
    }
  }
}
