import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';

/** A full list with clues and categories takes about 25 MB. */
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const MAX_FILES = 1000;
/** Deflate can expand data a thousandfold, so the size is checked after each small step. */
const STEP_BYTES = 2048;
const MAX_DEPTH = 100;
/** The elements that a cell's text is made of. Formulas and phonetic guides are not. */
const TEXT_PARTS = ['t', 'v', 'r', 'is'];

/** A ZIP archive's files, by their names in lower case. Only a workbook's XML files have their contents. */
export type Archive = Map<string, string | undefined>;

export function workbookTooLarge(detail: string): Refusal {
  return new Refusal('too-large', phrase('list.bigWorkbook'), {
    detail: `${detail} Copy the list into a new workbook, or save its sheet as CSV.`,
  });
}

/** Unpacks within the limits. It counts the bytes that come out, as the sizes that an archive states may be false. */
export async function unpack(bytes: Buffer): Promise<Archive> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const archive: Archive = new Map();
  let [size, count] = [0, 0];
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    const name = file.name.toLowerCase();
    archive.set(name, undefined);
    if (++count > MAX_FILES) throw workbookTooLarge('A workbook may have at most 1,000 parts.');
    if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return;
    const decoder = new StringDecoder();
    let text = '';
    file.ondata = (error, chunk, isLast) => {
      failure ??= error ?? undefined;
      if (error) return;
      size += chunk.length;
      text += decoder.write(chunk);
      if (isLast) archive.set(name, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (failure) throw failure;
    if (size > MAX_UNPACKED_BYTES) throw workbookTooLarge('A workbook may unpack to at most 32 MB.');
  }
  return archive;
}

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
}

/** Visits each element of an XML file as it closes, keeping none, as a tree would take ten times the file's size. */
export function eachElement(xml: string | undefined, visit: (element: Element, parent?: Element) => void): void {
  const open: Element[] = [];
  const parser = new SaxesParser();
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element?.name === 't' || element?.name === 'v') element.text += text;
  };
  parser.on('opentag', ({ name, attributes }) => {
    if (open.push({ name: name.replace(/^.*:/, ''), attributes, text: '' }) > MAX_DEPTH) parser.fail('Too deep');
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const [element, parent] = [open.pop(), open.at(-1)];
    if (element && parent && TEXT_PARTS.includes(element.name)) parent.text += element.text;
    if (element) visit(element, parent);
  });
  if (xml) parser.write(xml).close();
}
