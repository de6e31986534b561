import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/games/arrays';
import type { GameOf } from '../../src/play/types';
import { compareMedians } from './compare-medians';
import { Connection } from './connection';
import type { Figure } from './figures';
import { withFolder, withServer } from './harness';
import { timed } from './workload';

/** Every word is made of these, so guessing them in turn never loses. */
const LETTERS = ['b', 'c', 'd', 'f', 'g'];
const WORDS = range(2000).map(
  (index) => LETTERS.join('') + index.toString(5).replace(/\d/g, (digit) => LETTERS[Number(digit)] ?? ''),
);

async function slidingPuzzle(connection: Connection): Promise<Figure> {
  const deal = () => connection.json<GameOf>('POST', '/v1/games/sliding-puzzle/new');
  const old = await deal();
  // Slides the same tile back and forth.
  const slide = ({ links, legalMoves }: GameOf) => timed(() => connection.json('POST', links.play, legalMoves?.[0]));
  for (let move = 1; move < 10_000; move++) await slide(old);
  return compareMedians(
    'sliding puzzle, the first move → from move 10,000',
    async () => slide(await deal()),
    () => slide(old),
  );
}

async function hangman(connection: Connection): Promise<Figure> {
  const deal = () => connection.json<GameOf>('POST', '/v1/games/hangman/new');
  async function solve({ links }: GameOf): Promise<GameOf> {
    for (const letter of LETTERS) await connection.json('POST', links.play, { letter });
    return connection.json<GameOf>('POST', links.next);
  }
  const first = await deal();
  let old = await solve(first);
  await connection.json('PUT', first.links.score, { name: 'Otter' });
  while (old.round < 1000) old = await solve(old);
  const solveFresh = (game: GameOf) => timed(() => solve(game));
  return compareMedians(
    'hangman, the first round → from round 1,000 of an entered streak',
    async () => solveFresh(await deal()),
    () => timed(async () => (old = await solve(old))),
  );
}

export function measure(): Promise<Figure[]> {
  return withFolder((folder) => {
    const WORD_LIST = join(folder, 'words.txt');
    writeFileSync(WORD_LIST, WORDS.join('\n'));
    return withServer(
      async ({ url }) => {
        const connection = await Connection.open(url);
        const figures = [await slidingPuzzle(connection), await hangman(connection)];
        connection.close();
        return figures;
      },
      { WORD_LIST },
    );
  });
}
