import { overloaded, Refusal } from '../../src/kit/refusal';
import { KeyedMutex } from '../../src/play/keyed-mutex';
import { databaseUnavailable } from '../../src/store/engine/failures';

test.each([
  ['a rule', new Refusal('game-over', 'This game is over.')],
  ['an overload', overloaded()],
  ['a full disk', databaseUnavailable({ code: 'SQLITE_FULL' })],
  ['a deadlock', databaseUnavailable({ code: '40P01' })],
])('a task that is refused for %s does not fail the next', async (_reason, refusal) => {
  const mutex = new KeyedMutex();
  const refused = mutex.run('game', () => Promise.reject(refusal));
  const settled = await Promise.allSettled([refused, mutex.run('game', async () => 'done')]);
  expect(settled.map(({ value, reason }) => value ?? reason)).toEqual([refusal, 'done']);
});

test('those behind a task that finds the database away are turned away with it, and no others', async () => {
  const mutex = new KeyedMutex();
  const task = jest
    .fn()
    .mockRejectedValueOnce(databaseUnavailable({ code: 'ETIMEDOUT' }))
    .mockResolvedValue('done');
  const settled = await Promise.allSettled(['game', 'game', 'game', 'other'].map((key) => mutex.run(key, task)));
  expect(settled.map(({ value, reason }) => value ?? reason.code)).toEqual([...Array(3).fill('unavailable'), 'done']);
  expect(task).toHaveBeenCalledTimes(2);
  expect(await mutex.run('game', task)).toBe('done');
});
