import { useApi } from '../../support/api';
import { DESKTOP, expectAccessible, expectSoon, PHONE, useBrowser } from '../../support/browser';
import { fingerOn, simonWith, takeHint } from './boards';

jest.setTimeout(90_000);

const api = useApi();
const browser = useBrowser(api);

async function open(kind, options = {}, device = {}) {
  const game = await api.deal(kind, options);
  const page = await browser.open(`/#/play/${kind}/${game.id}`, device);
  await page.locator(`.${kind}`).waitFor();
  return { game, page };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const gameOver = (page) => page.getByRole('region', { name: 'Game over' }).waitFor();

async function expectAccessibleAtBothSizes(page) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
  }
}

async function expectEnd(page, game, outcome, score) {
  await gameOver(page);
  expect(await api.read(game)).toMatchObject({ players: [{ outcome }], score });
}

/** Holds back each move, so that the player gets ahead of the answers. */
function slowDown(page) {
  return page.route(/\/(move|guess)$/, (route) => setTimeout(() => route.continue(), 150));
}

describe('the sliding puzzle', () => {
  const board = [
    [1, 2, 3],
    [0, 5, 6],
    [4, 7, 8],
  ];
  const tile = (page, number) => page.getByRole('button', { name: `Tile ${number}.` });

  it('is solved by clicking, and a tile keeps the focus as it slides', async () => {
    const { game, page } = await open('sliding-puzzle', { board });
    await tile(page, 3).click({ force: true });
    await tile(page, 4).click();
    await button(page, 'Tile 4. Row 2, column 1, in place').and(page.locator(':focus')).waitFor();
    await tile(page, 7).click();
    await tile(page, 8).click();
    await expectEnd(page, game, 'won', 3);
  });

  it('is solved by arrow keys pressed faster than the answers come', async () => {
    const { game, page } = await open('sliding-puzzle', { board });
    await slowDown(page);
    for (const arrow of ['Right', 'Up', 'Left', 'Left']) await page.keyboard.press(`Arrow${arrow}`);
    await expectEnd(page, game, 'won', 3);
  });

  it('shows a hint on the largest board', async () => {
    const { page } = await open('sliding-puzzle', { difficulty: 'hard' });
    await takeHint(page);
    await page.getByRole('button', { name: /^Tile .*hint/, disabled: false }).waitFor();
    await expectAccessibleAtBothSizes(page);
  });
});

describe('Simon', () => {
  const PITCHES = { green: 392, red: 330, yellow: 262, blue: 196 };
  const pad = (page, color) => page.getByRole('button', { name: new RegExp(`^${color} `, 'i') });
  const myTurn = (page, length) => page.locator('.simon-hub', { hasText: `Your turn0 of ${length}` }).waitFor();

  /** Notes each light and each tone. */
  function record(page) {
    return page.evaluate(`
      window.seen = { lights: [], tones: [] };
      new MutationObserver((changes) => {
        for (const { target } of changes) if (target.dataset.lit === 'true') seen.lights.push(target.textContent);
      }).observe(document.body, { subtree: true, attributeFilter: ['data-lit'] });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function () { seen.tones.push(this.frequency.value); start.call(this); };
    `);
  }

  it('is played by click and by key until a wrong button ends it', async () => {
    const { game, page } = await open('simon');
    await button(page, 'Start').click();
    await myTurn(page, 1);
    await pad(page, game.view.sequence[0]).click();
    await myTurn(page, 2);
    await slowDown(page);
    const { sequence } = (await api.read(game)).view;
    for (const color of [...sequence, 'red']) await page.keyboard.press(color[0]);
    await myTurn(page, 3);
    await takeHint(page);
    await pad(page, sequence[0]).and(page.getByLabel('hint')).waitFor();
    await expectAccessibleAtBothSizes(page);
    await pad(page, sequence[0] === 'red' ? 'blue' : 'red').click();
    await expectEnd(page, game, 'lost', 2);
  });

  it('blinks a repeated button twice, says the sequence, and stays muted', async () => {
    const game = await simonWith(api, 2, ([first, second]) => first === second);
    const [color] = game.view.sequence;
    const lights = Array(2).fill(expect.stringMatching(new RegExp(color, 'i')));
    const tones = Array(2).fill(PITCHES[color]);
    const page = await browser.open(`/#/play/simon/${game.id}`);
    await record(page);
    await button(page, 'Start').click();
    await page.getByText(`Simon says: ${color}, ${color}.`).waitFor();
    await myTurn(page, 2);
    expect(await page.evaluate('seen')).toEqual({ lights, tones });

    await button(page, 'Mute').click();
    await button(page, 'Watch again').click();
    await myTurn(page, 2);
    expect(await page.evaluate('seen')).toEqual({ lights: [...lights, ...lights], tones });
    await page.reload();
    await button(page, 'Unmute').waitFor();
  });

  it('gives each button a tone of its own, when it is pressed too', async () => {
    const game = await simonWith(api, 4, (sequence) => new Set(sequence).size === 4);
    const page = await browser.open(`/#/play/simon/${game.id}`);
    // The presses are held back, so that the next sequence does not begin.
    await page.route(/\/move$/, () => {});
    await button(page, 'Start').click();
    await myTurn(page, 4);
    await record(page);
    for (const color of game.view.sequence) await page.keyboard.press(color[0]);
    expect(await page.evaluate('seen.tones')).toEqual(game.view.sequence.map((color) => PITCHES[color]));
  });

  it('shows only what is left of a sequence that is partly entered', async () => {
    const { game, page } = await open('simon');
    const buttons = game.view.sequence;
    const { view } = await api.play(game, { buttons }, { buttons });
    await page.reload();
    await button(page, 'Start').click();
    await page.getByText(`Simon says: ${view.sequence[1]}.`).waitFor();
    await button(page, 'Watch the rest').waitFor();
  });
});

describe('hangman', () => {
  it('is won by clicking the alphabet of its language', async () => {
    const { game, page } = await open('hangman', { word: 'el niño', language: 'es' });
    for (const letter of 'zelnio') await button(page, letter).click();
    await page.getByText('e l; next word: n i blank o').waitFor();
    await button(page, 'z, wrong').waitFor();
    await button(page, 'ñ').click();
    await expectEnd(page, game, 'won', 1);
    await expectSoon(() => page.getByRole('group', { name: 'Letters' }).getByRole('button').count()).toBe(27);
  });

  it('is lost by typing, a piece of the gallows at a time', async () => {
    const { game, page } = await open('hangman', { word: 'cat' });
    for (const [index, letter] of [...'Bdefgh'].entries()) {
      await expectSoon(() => page.locator('.hangman .hangman-piece').count()).toBe(index);
      await page.keyboard.type(letter + letter);
      await button(page, `${letter.toLowerCase()}, wrong`).waitFor();
    }
    await expectEnd(page, game, 'lost', 0);
    await expectSoon(() => page.locator('.hangman-puzzle').textContent()).toBe('cat');
  });

  it('takes letters by arrow key, but none from a shortcut or from behind a dialog', async () => {
    const { game, page } = await open('hangman', { word: 'cat' });
    await page.keyboard.press('Control+b');
    await button(page, 'Rules').click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('d');
    await page.keyboard.press('Escape');
    await page.keyboard.press('c');
    await button(page, 'c, right').waitFor();
    await button(page, 'a').focus();
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await button(page, 'j, wrong').waitFor();
    expect((await api.read(game)).view.guessed).toEqual(['c', 'j']);
  });

  it('shows a hint, and fits a long phrase', async () => {
    const { page } = await open('hangman', { word: "supercalifragilisticexpialidocious isn't an everyday word" });
    await takeHint(page);
    await page.getByRole('button', { name: /^., hint/ }).waitFor();
    await expectAccessibleAtBothSizes(page);
  });
});

describe('word search', () => {
  const puzzle = { grid: ['catx', 'xoxg', 'xxwo', 'hend'], words: ['cat', 'cow', 'dog'] };
  const square = (page, row, column) =>
    page.getByRole('button', { name: new RegExp(`Row ${row}, column ${column}\\b`) });
  const found = (page, word) =>
    page
      .getByRole('listitem')
      .filter({ hasText: `✓ ${word}` })
      .waitFor();

  async function middleOf(page, row, column) {
    const { x, y, width, height } = await square(page, row, column).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  it('is won by clicking the ends of words, and a crooked pair costs nothing', async () => {
    const { game, page } = await open('word-search', puzzle);
    for (const [row, column] of ['23', '11', '13', '11', '33', '44', '24']) await square(page, row, column).click();
    await expectEnd(page, game, 'won', 3);
    await expectSoon(() => page.locator('.word-search-find').count()).toBe(3);
  });

  it('takes a mouse drag that strays from its line, keys, and typed words', async () => {
    const { page } = await open('word-search', puzzle);
    const [from, to] = [await middleOf(page, 1, 1), await middleOf(page, 3, 3)];
    const stray = (to.x - from.x) * 0.3;
    await dragMouse(page, from, { x: to.x + stray, y: to.y - stray });
    await found(page, 'cow');

    await square(page, 1, 1).focus();
    for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await found(page, 'cat');

    for (const word of ['hen', 'zebra']) {
      await page.getByLabel('Type a word').fill(word);
      await button(page, 'Guess').click();
    }
    await page.getByText('Wrong: 1').waitFor();
    await expectSoon(() => page.locator('.word-search').textContent()).toMatch(/Found: 2 of 3.*Bonus words: hen/);
  });

  async function swipe(page, squares, milliseconds?) {
    const points = await Promise.all(squares.map(([row, column]) => middleOf(page, row, column)));
    await (await fingerOn(page)).drag(points, milliseconds);
  }

  async function dragMouse(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }

  const held = (page, text) => page.getByText(`To guess “${text}”, press its last letter.`).waitFor();

  it('takes a drag and taps by touch, and a slip or a flick is free', async () => {
    const { game, page } = await open('word-search', puzzle, { viewport: PHONE, hasTouch: true });
    // The flick comes first, as Chromium takes a tap that follows one for stopping it, and sends no click.
    await swipe(page, ['41', '32', '14'], 100);
    await held(page, 'hxxx');
    await swipe(page, ['21', '22']);
    await held(page, 'xo');

    await square(page, 1, 3).tap();
    await square(page, 1, 1).tap();
    await found(page, 'cat');
    await swipe(page, ['33', '22', '11']);
    await found(page, 'cow');
    await swipe(page, ['34', '24']);
    await held(page, 'og');
    await square(page, 2, 4).tap();
    await expectEnd(page, game, 'won', 3);
  });

  it('charges nothing for a mouse that slips a square or leaves the grid', async () => {
    const { game, page } = await open('word-search', { ...puzzle, words: ['cat'], showWords: true });
    const [first, second] = [await middleOf(page, 2, 1), await middleOf(page, 2, 2)];
    await dragMouse(page, first, second);
    await held(page, 'xo');
    await dragMouse(page, first, { x: first.x + (second.x - first.x) * 4.5, y: first.y });
    await held(page, 'xoxg');
    await dragMouse(page, await middleOf(page, 1, 4), await middleOf(page, 1, 1));
    await expectEnd(page, game, 'won', 1);
  });

  async function dealFromOptions(page) {
    const dealt = page.waitForResponse(/\/new$/);
    await page.getByRole('dialog').locator('.button.primary').click();
    return (await (await dealt).json()).options;
  }

  it('offers the classic puzzle, whatever was chosen before it', async () => {
    const { page } = await open('word-search');
    await button(page, 'Options').click();
    await page.getByRole('combobox', { name: 'Size' }).selectOption('12');
    await page.getByRole('combobox', { name: /^Puzzle/ }).selectOption('classic');
    expect(await dealFromOptions(page)).toMatchObject({ preset: 'classic', size: 9 });
  });

  it('offers only sizes at which a built-in list makes a good puzzle', async () => {
    const { page } = await open('word-search');
    await button(page, 'Options').click();
    const sizes = page.getByRole('combobox', { name: 'Size' }).getByRole('option');
    const lists = (await api.get('/v1/word-lists?language=en')).body.items.map(({ id }) => id);
    for (const wordList of [...lists, 'sayings']) {
      await page.getByRole('combobox', { name: 'Word list' }).selectOption(wordList);
      const size = Number(await sizes.first().getAttribute('value'));
      const { options } = await api.deal('word-search', { wordList, size, seed: 'good' });
      expect([wordList, options.wordCount >= 6]).toEqual([wordList, true]);
    }
    expect(await dealFromOptions(page)).toMatchObject({ wordList: 'sayings', size: 12 });
  });

  it('deals with the options that were chosen', async () => {
    const { page } = await open('word-search');
    const [, { id: wordList }] = (await api.get('/v1/word-lists?language=en')).body.items;
    await button(page, 'Options').click();
    const choices = { 'Word list': wordList, Size: '12', Diagonals: 'no', 'Words to find': 'shown' };
    for (const [name, value] of Object.entries(choices)) await page.getByRole('combobox', { name }).selectOption(value);
    expect(await dealFromOptions(page)).toMatchObject({
      wordList,
      size: 12,
      diagonals: false,
      showWords: true,
    });
  });

  it('shows a hint on the largest grid', async () => {
    const { page } = await open('word-search', { size: 20, showWords: true, seed: 'large' });
    await takeHint(page);
    await page.getByLabel('hint starts').waitFor();
    await expectAccessibleAtBothSizes(page);
    await page.getByLabel('hint starts').click();
    await page.getByLabel('hint ends').click();
    await page.getByText('Found: 1 of').waitFor();
  });
});
