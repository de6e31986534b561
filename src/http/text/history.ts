import type { Page } from '../../common/paging';
import type { PlayedMove } from '../../play/types';
import { inWords } from '../../text/game';
import { heading, paragraph, screen } from '../../text/screen';
import { curlToPage, type Terminal } from './curl';

export function historyText({ items, nextCursor }: Page<PlayedMove<unknown, unknown>>, terminal: Terminal): string {
  const hasOpponents = items.some(({ seat }) => seat > 0);
  const digits = String(items.at(-1)?.version).length;
  const moves = items.flatMap(({ version, seat, move, message }) => {
    const player = hasOpponents ? `Player ${seat + 1}, ` : '';
    return paragraph(`${player}${inWords(move)} -> ${message}`, `${String(version).padStart(digits)}. `);
  });
  return screen(
    heading('Moves'),
    moves.length > 0 ? moves : ['No moves yet.'],
    curlToPage('Next page:', nextCursor, terminal),
  );
}
