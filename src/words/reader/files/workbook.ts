import { posix } from 'node:path';
import { phrase } from '../../../kit/message';
import { invalidSetup, Refusal } from '../../../kit/refusal';
import { excerpt, listOf, wordCount } from '../measures';
import { eachElement, unpack, type Archive, type Element } from './archive';
import { checkIsWorkbook } from './formats';
import { cellReader, readSheet } from './sheet';

// The small libraries for workbooks do not tell what is hidden or merged, and the large ones unpack without a limit.

/** The first sheet that shows more than a few lines of prose, and what was left unread. */
export async function readWorkbook(bytes: Buffer) {
  try {
    return firstSheetOf(await unpack(bytes));
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal('invalid-setup', phrase('list.damagedWorkbook'), { cause });
  }
}

function firstSheetOf(archive: Archive) {
  checkIsWorkbook([...archive.keys()]);
  const paths = new Map<string | undefined, string>();
  eachElement(archive.get('xl/_rels/workbook.xml.rels'), ({ attributes: { Id, Type, Target = '' } }) => {
    if (Type?.endsWith('/worksheet')) paths.set(Id, posix.resolve('/xl', Target).slice(1).toLowerCase());
  });
  const tabs = new Map<string, Element['attributes']>();
  let isFrom1904 = false;
  eachElement(archive.get('xl/workbook.xml'), ({ name, attributes }) => {
    isFrom1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
    const path = name === 'sheet' && paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    if (path) tabs.set(path, attributes);
  });
  const sheets = [...tabs].flatMap(([path, { name = '', state = 'visible' }]) => {
    const xml = archive.get(path);
    if (!xml) throw new RangeError('A sheet is missing');
    return /[<:](?:v|is)[ >]/.test(xml) ? { name, xml, isHidden: state !== 'visible' } : [];
  });

  const textOf = cellReader(archive, isFrom1904);
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  for (const sheet of visible) {
    const { description, ...read } = readSheet(sheet.xml, textOf);
    const lines = read.csv.trim().split(/\n+/, 4);
    const isCover = sheet !== visible.at(-1) && lines.length < 4 && lines.every((line) => wordCount(line) > 2);
    if (read.csv === '' || (isCover && !read.hasColumns)) continue;
    const unused = [false, true].flatMap((isHidden) => {
      const others = sheets.filter((other) => other !== sheet && other.isHidden === isHidden);
      const names = listOf(others.map(({ name }) => `"${excerpt(name)}"`));
      return others.length > 0 ? phrase('readAs.unusedSheets', { isHidden, ...names }) : [];
    });
    return { ...read, description: [phrase('readAs.sheet', { name: excerpt(sheet.name) }), ...unused, ...description] };
  }
  throw invalidSetup(phrase('list.emptyWorkbook'));
}
