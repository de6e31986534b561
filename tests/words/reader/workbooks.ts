import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

export const textCell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`;

/** The least that is a workbook. A sheet is rows of texts, or else the XML of its rows. */
export function workbookOf(sheets, moreFiles = {}) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((text, col) => (text ? textCell('ABCDEFGH'[col] + (row + 1), text) : '')).join('')}</row>`;
  const each = (write) => sheets.map((_sheet, index) => write(index + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((n) => `<sheet name="Sheet${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${type}" Target="s${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/s${index + 1}.xml`,
        `<worksheet xmlns:r="urn:r"><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...moreFiles,
  });
}
