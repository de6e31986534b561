import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

export const textCell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`;

export const rowXml = (cells, row) =>
  `<row r="${row + 1}">${cells.map((text, col) => (text ? textCell('ABCDEFGH'[col] + (row + 1), text) : '')).join('')}</row>`;

/**
 * The least that is a workbook. A sheet is rows of texts, or the XML of its rows, or else those as `rows` with any of
 * `state`, `type`, and XML `before` and `after` them.
 */
export function workbookOf(given, moreFiles = {}) {
  const sheets = given.map((sheet) => (sheet.rows === undefined ? { rows: sheet } : sheet));
  const each = (write) => sheets.map((sheet, index) => write(index + 1, sheet)).join('');
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const tab = (n, { state = 'visible' }) => `<sheet name="Sheet${n}" state="${state}" r:id="s${n}"/>`;
  const link = (n, { type = 'worksheet' }) => `<Relationship Id="s${n}" Type="${types}/${type}" Target="s${n}.xml"/>`;
  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each(tab)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(link)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows, before = '', after = '' }, index) => [
        `xl/s${index + 1}.xml`,
        `<worksheet>${before}<sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData>${after}</worksheet>`,
      ]),
    ),
    ...moreFiles,
  });
}
