import { useApi } from '../support/api';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, player, group, simon, endSimon, stats } = timedGames(api);
const DAILY = { daily: true };
const streakOf = async (who) => (await stats(who))[0].dailyStreak;

/** They have a streak of two days, and begin the third day's puzzle a minute before midnight. */
async function lateStarter() {
  setTime('2030-05-13T23:59:00Z');
  const who = await player('Otter');
  for (let day = 0; day < 2; day++) {
    await simon(who, 1, 0, DAILY);
    wait(86_400);
  }
  return [who, await who.client.deal('simon', DAILY)];
}

test.each([
  [61, 3],
  [1, 3],
  [62, 0],
])('a puzzle dealt before midnight and finished %i minutes later leaves a streak of %i', async (minutes, streak) => {
  const [who, game] = await lateStarter();
  await endSimon(who, game, 1, minutes * 60);
  expect(await streakOf(who)).toBe(streak);
});

test("it keeps the streak even if the new day's puzzle is finished first", async () => {
  const [who, game] = await lateStarter();
  wait(120);
  await simon(who, 1, 0, DAILY);
  await endSimon(who, game, 1);
  expect(await streakOf(who)).toBe(4);
  wait(86_400);
  await simon(who, 1, 0, DAILY);
  expect(await streakOf(who)).toBe(5);
});

test("yesterday's puzzle earns nothing if it is dealt after midnight", async () => {
  const [, { challenge }] = await lateStarter();
  wait(120);
  const heron = await player('Heron');
  await simon(heron, 1, 0, { challenge });
  expect(await streakOf(heron)).toBe(0);
});

test.each([
  ['resign', 0, 0],
  ['next', 0, 0],
  ['resign', 1, 1],
])('a puzzle that is left by %s after %i moves earns a streak of %i', async (how, moves, streak) => {
  const otter = await player('Otter');
  const game = await otter.client.deal('memory', DAILY);
  await otter.client[how](await otter.client.play(game, ...game.legalMoves.slice(0, moves)));
  expect(await streakOf(otter)).toBe(streak);
});

test.each([0, 1])('in hangman, %i moves in the first of the five words earn as many days', async (moves) => {
  const otter = await player('Otter');
  let game = await otter.client.deal('hangman', DAILY);
  await otter.client.play(game, ...game.legalMoves.slice(0, moves));
  while (game.view.roundsLeft > 0) game = await otter.client.next(game);
  await otter.client.resign(game);
  expect(await streakOf(otter)).toBe(moves);
});

test("a day's words follow the last day's in one deck, and playing on does not show them", async () => {
  setTime('2030-05-15T12:00:00Z');
  const [, { client }] = await group({}, 'Otter');
  const series = async (first) => {
    const games = [await client.resign(first)];
    while (games.length < 5) games.push(await client.resign(await client.next(games.at(-1))));
    return games;
  };
  const words = (games) => games.map(({ view }) => view.answer);
  const today = await series(await client.deal('hangman', DAILY));
  const repeat = await series(await client.next(today.at(-1)));
  const days = [words(today)];
  for (let day = 0; day < 29; day++) {
    wait(86_400 * (1 + (day % 2)));
    days.push(words(await series(await client.deal('hangman', DAILY))));
  }
  expect(new Set(days.flat()).size).toBe(150);
  expect(days[1]).not.toEqual(words(repeat));
});
