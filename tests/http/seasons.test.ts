import { bodyOf, refusal, useApi, useSecondApi } from '../support/api';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const second = useSecondApi(api);
const { setTime, wait, player, group, simon, board } = timedGames(api);
const DAY = 86_400;

const daily = (who, score, seconds = 0) => simon(who, score, seconds, { daily: true });
const inShort = ({ items }) => items.map(({ rank, name, score }) => `${rank}. ${name} ${score}`);
const season = async (who, query = '') => inShort(await board(who, `season?group=mine${query}`));

async function oneDay() {
  setTime('2030-05-31T12:00:00Z');
  const [club, ...members] = await group({}, 'Otter', 'Heron', 'Wren', 'Vole');
  const games = [];
  for (const [index, member] of members.entries()) games.push(await daily(member, 4 - index));
  return { club, members, games };
}

test('a puzzle gives 5, 3, 2 and 1 points once it has closed', async () => {
  const { club, members } = await oneDay();
  expect(await season(club)).toEqual([]);
  wait(DAY / 2 + 1);
  expect(await season(members[3])).toEqual(['1. Otter 5', '2. Heron 3', '3. Wren 2', '4. Vole 1']);
});

test('a puzzle counts in the periods of its date, and those who tie get the same', async () => {
  const { club, members } = await oneDay();
  const [otter, heron, wren, vole] = members;
  wait(DAY);
  await daily(vole, 2, 5);
  await daily(wren, 2, 5);
  await daily(heron, 2, 6);
  // Neither a second try nor a plain game counts.
  await daily(heron, 5);
  await simon(otter, 5);
  wait(DAY);
  const june = await season(club, '&period=month');
  expect([june.slice(0, 2).sort(), june[2]]).toEqual([['1. Vole 5', '1. Wren 5'], '3. Heron 2']);
  expect(await season(club, '&period=month&date=2030-05-01')).toEqual([
    '1. Otter 5',
    '2. Heron 3',
    '3. Wren 2',
    '4. Vole 1',
  ]);
  const all = await season(club);
  expect([all[0], all[1], all.slice(2).sort()]).toEqual(['1. Wren 7', '2. Vole 6', ['3. Heron 5', '3. Otter 5']]);
});

test('pages, and the rows around a member, have the ranks of the whole', async () => {
  const { club, members } = await oneDay();
  wait(DAY);
  const first = await board(club, 'season?limit=3');
  const last = await board(club, `season?limit=3&cursor=${first.nextCursor}`);
  expect(inShort(last)).toEqual(['4. Vole 1']);
  expect((await board(club, `season?limit=3&cursor=${last.previousCursor}`)).items).toEqual(first.items);
  expect(await season(members[2], '&around=me&limit=1')).toEqual(['3. Wren 2']);
});

test('the others move up when a score is removed, or a member banned or deleted, and down when a ban is lifted', async () => {
  const { club, members, games } = await oneDay();
  const [otter, heron] = members.map(({ id }) => `/v1/players/${id}`);
  wait(DAY);
  await season(club);
  bodyOf(await club.client.patch(otter, { banned: true }));
  expect(await season(club)).toEqual(['1. Heron 5', '2. Wren 3', '3. Vole 2']);
  bodyOf(await club.client.patch(otter, { banned: false }));
  bodyOf(await club.client.delete(heron), 204);
  expect(await season(club)).toEqual(['1. Otter 5', '2. Wren 3', '3. Vole 2']);
  bodyOf(await club.client.delete(`/v1/scores/${games[0].highScore.entryId}`), 204);
  expect(await season(club)).toEqual(['1. Wren 5', '2. Vole 3']);
});

test('two servers that are asked at once add a puzzle once', async () => {
  const { club } = await oneDay();
  wait(DAY);
  second.time = api.time;
  const answers = [api, second, api, second].map((each) => each.get('/v1/leaderboards/season?limit=1', club.headers));
  for (const answer of await Promise.all(answers)) expect(inShort(bodyOf(answer))).toEqual(['1. Otter 5']);
});

test('there is none without a group', async () => {
  expect(refusal(await api.get('/v1/leaderboards/season'))).toBe('401 unauthorized');
  expect((await (await player('Otter')).client.get('/v1/leaderboards/season')).status).toBe(404);
});
