import writeXlsxFile from 'write-excel-file/universal';

export type Cell = string | number | null | undefined;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text is stored as text, so nothing in it can run as a formula. */
export function toWorkbook([headings = [], ...rows]: Cell[][]): Promise<Blob> {
  const widthOf = (index: number) => Math.max(...[headings, ...rows].map((row) => String(row[index] ?? '').length));
  const columns = headings.map((_heading, index) => ({ width: Math.min(widthOf(index) + 2, 60) }));
  const header = headings.map((value) => ({ value: String(value), fontWeight: 'bold' as const }));
  return writeXlsxFile([header, ...rows], { columns, stickyRowsCount: 1 }).toBlob();
}

/** Without the byte order mark, Excel garbles accents. */
export function toCsv(rows: Cell[][]): Blob {
  return new Blob(['\ufeff', ...rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`)], { type: 'text/csv' });
}

/** The page cannot import the server's code, so a test holds this to what the API's own CSV does. */
export function csvCell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A pupil's name must not run as a formula, even where a spreadsheet begins a new cell at a semicolon.
  const text = value.replace(/(^|;)(?=\s*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
