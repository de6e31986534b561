import { subjectsOf } from '../../src/store/writes/subjects';

const inGroup = (id) => ({ group: id && { id, timeZone: 'UTC' }, isBanned: false });
const PLAYERS = new Map(
  Object.entries({ otter: 'class', heron: 'class', wren: 'club', vole: null, newt: null }).map(([id, group]) => [
    id,
    inGroup(group),
  ]),
);
const ending = (playerId, board, id = `result of ${playerId}`) => ({
  result: { action: 'raise', achievement: { id, board }, playerId },
});
const deal = (playerId, pool = null) => ({ seats: [{ action: 'take', playerId, pool }] });

test.each([
  ['members of one group', ending('otter', 'simon'), ending('heron', 'memory'), true],
  ['members of two groups', ending('otter', 'simon'), ending('wren', 'simon'), false],
  ['a member and a player of no group', ending('otter', 'simon'), ending('vole', 'simon'), false],
  ['players on one board', ending('vole', 'simon'), ending('newt', 'simon'), true],
  ['players on two boards', ending('vole', 'simon'), ending('newt', 'memory'), false],
  ['two groups in one challenge', ending('otter', 'challenge-ABC'), ending('wren', 'challenge-ABC'), true],
  [
    'a member, and a guest in a streak of theirs',
    ending('otter', 'hangman'),
    ending(undefined, 'hangman', 'streak'),
    true,
  ],
  ["classmates' deals", deal('otter'), deal('heron'), false],
  ["a player's deal and their ending", deal('vole'), ending('vole', 'simon'), true],
  ['deals that wait in one pool', deal('vole', 'pool'), deal('newt', 'pool'), true],
])('%s: whether they wait for each other', (_name, one, other, wait) => {
  const [first, second] = [one, other].map((write) => subjectsOf(write, PLAYERS, new Map([['streak', 'otter']])));
  expect(first.some((subject) => second.includes(subject))).toBe(wait);
});
