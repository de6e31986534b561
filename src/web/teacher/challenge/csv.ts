type Cell = string | number | null | undefined;

/** Without the byte order mark, Excel garbles accents. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}

/** The page cannot import the server's code, so a test holds this to what the API's own CSV does. */
export function csvCell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A pupil's name must not run as a formula, even where a spreadsheet begins a new cell at a semicolon.
  const text = value.replace(/(^|;)(?=\s*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
