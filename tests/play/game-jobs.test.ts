import { BUILT_IN_RULEBOOK as rulebook } from '../../src/app/games';
import { QUEUES, ThreadPool } from '../../src/jobs/pool';
import { adviserInputOf } from '../../src/kit/adviser-input';
import { range } from '../../src/kit/arrays';
import { findBotMove, findHint } from '../../src/play/advice/search';
import { deal } from '../../src/play/dealing/deal';
import { GameJobs } from '../../src/play/game-jobs';
import { createDictionary } from '../../src/words/dictionary';
import { BUILT_IN } from '../../src/words/library';
import { pack, unpack } from '../../src/words/packed-list';

const dictionary = createDictionary();
const [small] = BUILT_IN;
const largeList = (id, first) =>
  pack({
    ...{ id, name: id, language: 'en', standard: false },
    entries: range(6000).map((index) => ({
      text: first + (index + 10_000).toString().replace(/\d/g, (digit) => 'bcdehjlmnr'[digit]),
      category: null,
    })),
  });

/** A game's rules, and the task of dealing it. */
function dealOf(kind, options = {}, seed = 'one') {
  const rules = rulebook.rulesOf(kind);
  return [rules, { seed, round: 1, seats: 1, first: 0, previous: null, setup: rules.setUp(options) }];
}

let threads, jobs, run;
beforeEach(() => {
  threads = new ThreadPool(rulebook);
  jobs = new GameJobs(rulebook, threads, dictionary);
  run = jest.spyOn(threads, 'run');
});
afterEach(async () => {
  await threads.close();
});

test('the thread deals and hints as the main one would, from each list in turn', async () => {
  const lists = [largeList('first', 'a'), largeList('second', 'o')];
  for (const list of [...lists, ...lists]) {
    for (const task of [dealOf('word-search'), dealOf('hangman')]) {
      expect(await jobs.deal(...task, list, false)).toEqual(deal(...task, list, dictionary));
    }
    const [rules, task] = dealOf('hangman');
    const input = adviserInputOf(rules, { ...task, state: deal(rules, task, list, dictionary) });
    const asked = { kind: 'hangman', input, seed: 'hint' };
    expect(await jobs.hint(asked, list)).toEqual(
      findHint(rulebook, { ...asked, input: { ...input, list: unpack(list) } }),
    );
  }
  expect(run).toHaveBeenCalledTimes(12);
});

test('light deals need no thread', async () => {
  await jobs.deal(...dealOf('hangman'), small, false);
  await jobs.deal(...dealOf('word-search', { preset: 'classic' }), null, false);
  expect(run).not.toHaveBeenCalled();
});

test('a shared deal is made once, and serves no other seed, options or list', async () => {
  await Promise.all(range(40).map(() => jobs.deal(...dealOf('word-search', { size: 10 }), small, true)));
  expect(run).toHaveBeenCalledTimes(1);
  await jobs.deal(...dealOf('word-search', { size: 10 }, 'two'), small, true);
  await jobs.deal(...dealOf('word-search', { size: 11 }), small, true);
  await jobs.deal(...dealOf('word-search', { size: 10 }), BUILT_IN[1], true);
  expect(run).toHaveBeenCalledTimes(4);
});

test('a shared deal that failed is tried again', async () => {
  run.mockRejectedValueOnce(new Error('broken'));
  await expect(jobs.deal(...dealOf('word-search'), small, true)).rejects.toThrow('broken');
  expect((await jobs.deal(...dealOf('word-search'), small, true)).words).toHaveLength(12);
});

test('custom grids beyond 32 are turned away, and a usual one passes those that wait', async () => {
  const order = [];
  const custom = range(33).map(() =>
    jobs.deal(...dealOf('word-search', { size: 10 }), small, false).then(
      () => order.push('custom'),
      ({ code }) => order.push(code),
    ),
  );
  await Promise.all([...custom, jobs.deal(...dealOf('word-search'), small, false).then(() => order.push('usual'))]);
  expect(order.filter((each) => each === 'unavailable')).toHaveLength(1);
  expect(order.slice(0, 3)).toContain('usual');
});

test('closing fails what waits, and starts no worker again', async () => {
  const waiting = Promise.allSettled(range(3).map(() => jobs.deal(...dealOf('word-search'), small, false)));
  await threads.close();
  expect((await waiting).map(({ reason }) => reason?.code)).toEqual(Array(3).fill('unavailable'));
});

function hardMoveIn(kind) {
  const rules = rulebook.rulesOf(kind);
  const state = rules.play(rules.deal({}, { first: 0 }), { row: 1, col: 1 }, {}).state;
  return { kind, input: adviserInputOf(rules, { setup: {}, state }), seed: 'pool', level: 'hard' };
}

test('a full queue turns heavy searches away, still answers light ones, and recovers', async () => {
  const limit = jest.replaceProperty(QUEUES.searches, 'maxLength', 2);
  const [heavy, light] = [hardMoveIn('ultimate-tic-tac-toe'), hardMoveIn('tic-tac-toe')];
  const settled = await Promise.allSettled([heavy, heavy, heavy, light].map((task) => jobs.botMove(task, null)));
  limit.restore();
  expect(settled.map(({ status, reason }) => reason?.code ?? status)).toEqual([
    'fulfilled',
    'fulfilled',
    'unavailable',
    'fulfilled',
  ]);
  expect(await jobs.botMove(heavy, null)).toEqual(findBotMove(rulebook, heavy));
});
