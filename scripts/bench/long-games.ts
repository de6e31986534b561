import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, range } from '../../src/kit/arrays';
import type { SignedInPlayer } from '../../src/people/types';
import type { GameOf } from '../../src/play/types';
import { Database } from '../databases';
import { withFolder } from '../scratch-folder';
import { compareMedians, PROBE_RUNS } from './compare-medians';
import type { Connection } from './connection';
import { asDecimal, atMost, sized, type Figure } from './figures';
import { withConnectedServer } from './harness';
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
  for (let move = 1; move < sized(10_000, 10); move++) await slide(old);
  return compareMedians(
    'sliding puzzle, the first move → from move 10,000',
    async () => slide(await deal()),
    () => slide(old),
  );
}

function dealHangman(connection: Connection): Promise<GameOf> {
  return connection.json<GameOf>('POST', '/v1/games/hangman/new');
}

/** Wins a round of hangman, and gives the next. */
async function solve(connection: Connection, { links }: GameOf): Promise<GameOf> {
  for (const letter of LETTERS) await connection.json('POST', links.play, { letter });
  return connection.json<GameOf>('POST', links.next);
}

async function hangman(connection: Connection): Promise<Figure> {
  const first = await dealHangman(connection);
  let old = await solve(connection, first);
  await connection.json('PUT', first.links.score, { name: 'Otter' });
  while (old.round < sized(1000, 5)) old = await solve(connection, old);
  const solveFresh = (game: GameOf) => timed(() => solve(connection, game));
  return compareMedians(
    'hangman, the first round → from round 1,000 of an entered streak',
    async () => solveFresh(await dealHangman(connection)),
    () => timed(async () => (old = await solve(connection, old))),
  );
}

/**
 * Entering any round of a streak looks up the score of the whole streak. Each round can be entered, so one long streak
 * gives every sample. Only the first entering writes to the list, so that is done beforehand and not timed.
 */
async function enteringStreak(connection: Connection): Promise<Figure> {
  const { token } = await connection.json<SignedInPlayer>('POST', '/v1/players', { name: 'Heron' });
  const enter = ({ links }: GameOf) => timed(() => connection.json('PUT', links.score, {}, token));
  async function enteredStreak(length: number): Promise<GameOf[]> {
    const rounds = [await dealHangman(connection)];
    for (const index of range(length)) rounds.push(await solve(connection, at(rounds, index)));
    await enter(at(rounds, length - 1));
    return rounds;
  }
  const long = await enteredStreak(PROBE_RUNS + sized(1000, 5));
  let next = 0;
  return compareMedians(
    'hangman, entering a streak from a round with 1 → 1,000 or more after it',
    async () => enter(at(await enteredStreak(2), 0)),
    () => enter(at(long, next++)),
  );
}

async function wordSearch(connection: Connection, databaseUrl: string): Promise<Figure[]> {
  const deal = () => connection.json<GameOf>('POST', '/v1/games/word-search/new', { preset: 'classic' });
  let guesses = 0;
  function miss({ links }: GameOf): Promise<number> {
    const word = `${100_000 + guesses++}`.replace(/\d/g, (digit) => 'bdjkmqvxyz'.charAt(Number(digit)));
    return timed(() => connection.json('POST', links.play, { word }));
  }
  const old = await deal();
  async function sizeAfter(count: number): Promise<number> {
    while (guesses < count) await miss(old);
    const query = `SELECT data FROM "Game" WHERE id = '${old.id}'`;
    return Buffer.byteLength(at(await new Database(databaseUrl).rows<{ data: string }>(query), 0).data);
  }
  const [first, early, late] = [
    await sizeAfter(1),
    await sizeAfter(sized(1000, 5)),
    await sizeAfter(sized(10_000, 10)),
  ];
  return [
    { name: 'word search, the stored game after one wrong guess', value: `${first} bytes` },
    atMost(`the same after 1,000 → 10,000 (${early} → ${late} bytes)`, late / early, 1.01, asDecimal),
    await compareMedians(
      'word search, the first wrong guess → from wrong guess 10,000',
      async () => miss(await deal()),
      () => miss(old),
    ),
  ];
}

export function measure(): Promise<Figure[]> {
  return withFolder((folder) => {
    const WORD_LIST = join(folder, 'words.txt');
    const DATABASE_URL = `file:${join(folder, 'parlour.db')}`;
    writeFileSync(WORD_LIST, WORDS.join('\n'));
    return withConnectedServer({ WORD_LIST, DATABASE_URL }, async (connection) => [
      await slidingPuzzle(connection),
      await hangman(connection),
      await enteringStreak(connection),
      ...(await wordSearch(connection, DATABASE_URL)),
    ]);
  });
}
