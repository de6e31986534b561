// What the tests of the boards have in common.
import { PHONE } from '../../support/browser';
import { button } from './screens';

export const MOVES = /\/(move|guess)$/;
export const TOUCH = { viewport: PHONE, hasTouch: true };

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
export const named = (page, name) => page.getByRole('button', { name });

export async function openBoard(open, game, options?) {
  const page = await open(`/#/play/${game.kind}/${game.id}`, options);
  await page.locator('.board').waitFor();
  return page;
}

/** Keeps moves from the server until the function that it gives is called. */
export async function holdMoves(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MOVES, (route) => released.then(() => route.continue()));
  return release;
}

/** Says yes, if the hint has a cost and the page asks first. */
export async function takeHint(page) {
  const [yes, reason] = [button(page, 'Yes, take a hint'), page.locator('.message .notice')];
  await button(page, 'Hint').click();
  await yes.or(reason).waitFor();
  if (await yes.isVisible()) await yes.click();
  await reason.waitFor();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger with a clock of its own, so that a busy computer does not change its pace. Times are in milliseconds. */
export async function fingerOn(page) {
  const screen = await page.context().newCDPSession(page);
  let time = Date.now();
  const touch = (type, after, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (time += after) / 1000 });
  return {
    /** `after` is the time since the last tap. */
    async tap(point, after = 1000) {
      await touch('touchStart', after - 20, point);
      await touch('touchEnd', 20);
    },
    async drag([first, ...rest], duration = 600) {
      await touch('touchStart', 0, first);
      for (const point of rest) await touch('touchMove', 10, point);
      await touch('touchEnd', duration - 10 * rest.length);
    },
  };
}

/** A game of Simon whose sequence has `length` buttons and is one that `isWanted`. */
export async function simonWith(api, length, isWanted) {
  for (let seed = 0; ; seed++) {
    let game = await api.deal('simon', { seed: String(seed) });
    while (game.view.sequence.length < length) game = await api.play(game, { buttons: game.view.sequence });
    if (isWanted(game.view.sequence)) return game;
  }
}

export async function watchSimon(page) {
  await button(page, 'Start').click();
  await page.locator('.simon-hub', { hasText: 'Your turn' }).waitFor();
}
