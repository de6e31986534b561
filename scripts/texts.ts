// Writes the catalogue's types, and compiles the web page's part of it so that a browser needs no parser.
import { writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module';
import english from '../src/text/catalogues/en.json';
import { FORMATTERS, LOCALE } from '../src/text/say';
import { messageTypes } from './message-types';
import { inPackage } from './tools';

/** The first words of the page's keys. Each part is loaded with the code that uses it. */
const PARTS = ['page', 'later', 'teacher', 'own'];

const DECLARATION = 'declare const texts: Record<string, (values?: object) => unknown[]>;\nexport default texts;\n';

export function writeTexts(): void {
  writeFileSync(inPackage('src/generated/messages.d.ts'), messageTypes(english));
  const compiler = new MessageFormat(LOCALE, { returnType: 'values', customFormatters: FORMATTERS });
  for (const part of PARTS) {
    const texts = Object.fromEntries(Object.entries(english).filter(([key]) => key.startsWith(`${part}.`)));
    writeFileSync(inPackage(`src/generated/${part}-texts.js`), compileModule(compiler, texts));
    writeFileSync(inPackage(`src/generated/${part}-texts.d.ts`), DECLARATION);
  }
}
