/** Head, body, two arms and two legs. */
export const PIECES = 6;

/** The gallows, with one piece of the figure for each wrong guess. */
export function drawGallows(wrong: number): string {
  const piece = (number: number, shape: string) => (wrong >= number ? shape : ' ');
  return [
    '  +---+',
    '  |   |',
    `  ${piece(1, 'O')}   |`,
    ` ${piece(3, '/')}${piece(2, '|')}${piece(4, '\\')}  |`,
    ` ${piece(5, '/')} ${piece(6, '\\')}  |`,
    '      |',
    '=========',
  ].join('\n');
}
