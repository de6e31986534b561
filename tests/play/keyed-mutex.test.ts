import { KeyedMutex } from '../../src/play/keyed-mutex';
import { Refusal } from '../../src/refusal';
import { databaseUnavailable } from '../../src/store/engine/failures';

test('a task that is refused does not fail the next', async () => {
  const mutex = new KeyedMutex();
  const refused = mutex.run('game', () => Promise.reject(new Refusal('game-over', 'This game is over.')));
  const settled = await Promise.allSettled([refused, mutex.run('game', async () => 'done')]);
  expect(settled.map(({ value, reason }) => value ?? reason.code)).toEqual(['game-over', 'done']);
});

test('those behind a task that finds the database away are turned away with it, and no others', async () => {
  const mutex = new KeyedMutex();
  const task = jest.fn().mockRejectedValueOnce(databaseUnavailable()).mockResolvedValue('done');
  const settled = await Promise.allSettled(['game', 'game', 'game', 'other'].map((key) => mutex.run(key, task)));
  expect(settled.map(({ value, reason }) => value ?? reason.code)).toEqual([...Array(3).fill('unavailable'), 'done']);
  expect(task).toHaveBeenCalledTimes(2);
  expect(await mutex.run('game', task)).toBe('done');
});
