import type { Page } from '../../common/paging';
import { inWords } from '../../kit/drawing';
import { phrase } from '../../kit/message';
import type { PlayedMove } from '../../play/types';
import { heading, paragraph, screen } from '../../terminal/screen';
import { say } from '../../text/say';
import { curlToPage, type Terminal } from './curl';

export function historyText({ items, nextCursor }: Page<PlayedMove<unknown, unknown>>, terminal: Terminal): string {
  const hasOpponents = items.some(({ seat }) => seat > 0);
  const digits = String(items.at(-1)?.version).length;
  const moves = items.flatMap(({ version, seat, move, message }) => {
    const what = hasOpponents
      ? say(phrase('terminal.movedBy', { number: seat + 1, move: inWords(move) }))
      : inWords(move);
    return paragraph(`${what} -> ${message}`, `${String(version).padStart(digits)}. `);
  });
  return screen(
    heading(phrase('terminal.moves')),
    moves.length > 0 ? moves : paragraph(phrase('terminal.noMoves')),
    curlToPage(phrase('caption.nextPage'), nextCursor, terminal),
  );
}
