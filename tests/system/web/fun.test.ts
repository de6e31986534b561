import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { cell, named, openBoard } from './boards';
import { button, region } from './screens';

const api = useApi();
const { open } = useBrowser(api);

const MOVING = { reducedMotion: 'no-preference' };
const BOARD = [
  [1, 2, 3],
  [4, 5, 6],
  [0, 7, 8],
];

/** Notes what starts to move, and each tone. */
function record(page) {
  return page.evaluate(`
    window.seen = { motions: [], tones: 0 };
    addEventListener('animationstart', (event) => seen.motions.push(event.animationName));
    addEventListener('transitionrun', (event) => seen.motions.push(event.propertyName));
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { seen.tones++; start.call(this, time); };
  `);
}

const moved = (page, name) => page.waitForFunction((name) => globalThis.seen.motions.includes(name), name);

async function solve(page) {
  await record(page);
  for (const tile of [7, 8]) await named(page, `Tile ${tile}.`).click();
  await region(page, 'Game over').waitFor();
}

test('tiles glide, and a win has confetti and a tune, but not again after a reload', async () => {
  const page = await openBoard(open, await api.deal('sliding-puzzle', { board: BOARD }), MOVING);
  await solve(page);
  await moved(page, 'left');
  await moved(page, 'confetti-falls');
  await page.waitForFunction('seen.tones >= 4');
  await page.reload();
  await region(page, 'Game over').waitFor();
  await expectSoon(() => page.locator('.celebration').count()).toBe(0);
});

test('cards turn over, and giving up is not celebrated', async () => {
  const page = await openBoard(open, await api.deal('memory'), MOVING);
  await record(page);
  await cell(page, 0).click();
  await moved(page, 'memory-turn-up');
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await region(page, 'Game over').waitFor();
  await expectSoon(() => page.locator('.celebration').count()).toBe(0);
});

test('nothing moves with reduced motion, and nothing sounds on a device that was muted', async () => {
  const page = await openBoard(open, await api.deal('sliding-puzzle', { board: BOARD }));
  await button(page, 'Mute').click();
  await page.reload();
  await button(page, 'Unmute').waitFor();
  await solve(page);
  await page.locator('.ending[data-settled=true]').waitFor();
  expect(await page.evaluate('seen')).toEqual({ motions: [], tones: 0 });
});
