// The page in other languages. With SCREENSHOTS set to a folder, all five are walked, and each screen is saved.
import { catalogueOf } from '../../../src/text/languages';
import { FOUR_IN_A_ROW } from '../../own-games/modules';
import { bodyOf, useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { makeGroup, makeMember, signedIn } from '../../support/people';
import { cell, fingerOn, middleOf, MOVES, openBoard } from './boards';
import { button, expectLogged, gameIdOf, newPlayer, seatStorage, winWhereIsIt } from './screens';

jest.setTimeout(120_000);

const api = useApi();
const { open, errors } = useBrowser(api);

const { SCREENSHOTS } = process.env;
const phone = (locale) => ({ locale, viewport: { width: 320, height: 568 }, hasTouch: true });
const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();
const xOf = async (locator) => (await middleOf(locator)).x;

/** What people type. In Arabic none of it is in Latin letters, so any on the screen are the page's own. */
const TYPED = {
  ar: {
    names: ['عمر', 'سلمى'],
    title: 'الأسبوع الثالث',
    words: ['قلم', 'مدرسة', 'كتاب'],
    clue: 'شيء نراه كل يوم في الفصل',
  },
  other: {
    names: ['Omar', 'Maximiliane'],
    title: 'Safari 3',
    words: ['panda', 'koala', 'lama'],
    clue: 'Zoo, Safari, Park & Co.',
  },
};

let players = 0;
/** The walks share the public leaderboards, so the names on those are always Arabic. */
const publicName = () => `ليلى ${++players}`;

/** All that can be read or heard, but for the fields' values and the names of languages in the chooser. */
function textsOnShow() {
  const texts = [document.title];
  for (const part of document.querySelectorAll('#app *:not(.site-footer option, textarea), dialog, dialog *')) {
    texts.push(...['aria-label', 'title', 'placeholder', 'alt', 'label'].map((name) => part.getAttribute(name) ?? ''));
    texts.push(...[...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  }
  return texts;
}

const ADDRESS = /https?:\/\/\S+|\b127\.0\.0\.1\S*/g;
const CODE = /\b(?=[A-Z\d-]{6})[A-Z\d]+(-[A-Z\d]+)*\b/g;
const TIME_ZONE = /\bUTC\b|^[A-Z][a-z]+(\/[\w -]+)+$/g;
/** A built-in list is named in its own language. */
const FOREIGN_LIST = /^\u2068\u2068[^\u2069]+\u2069 \(\p{sc=Arab}+\)/u;
/** What ar.json has in Latin letters, an encoding, and the marks of tic-tac-toe. */
const LITERALS = /\.(csv|xlsx|json)\b|\b(Parlour|UTF-8|[GRYBXO])\b/g;

async function strayTexts(page) {
  const own = (text) =>
    [ADDRESS, CODE, TIME_ZONE, FOREIGN_LIST, LITERALS].reduce((rest, kind) => rest.replace(kind, ''), text);
  return [...new Set(await page.evaluate(textsOnShow))].filter((text) => /\p{sc=Latin}/u.test(own(text)));
}

/** Nothing may scroll sideways, nor a label spill out of its button, nor a board's caption over what follows it. */
function spills() {
  const wide = [...document.querySelectorAll('html, dialog[open], .button, .simon-hub')]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} is ${box.scrollWidth} wide: ${box.textContent.slice(0, 40)}`);
  const tall = [...document.querySelectorAll('.board')]
    .filter((board) => board.scrollHeight > board.clientHeight + 4)
    .map((board) => `The board is ${board.scrollHeight - board.clientHeight} too tall`);
  return [...wide, ...tall];
}

/** Each walk adds what it finds wrong to `faults`, and goes on. */
function walksIn(language, faults) {
  const { names, title, words, clue } = TYPED[language] ?? TYPED.other;
  const device = phone(language);
  const text = (key) => catalogueOf(language).texts.get(key);
  const press = (page, key) => button(page, text(key)).first().click();

  async function see(page, name, ready) {
    await page.locator(ready).first().waitFor();
    await page.getByText(text('page.loading')).first().waitFor({ state: 'detached' });
    // A board takes some frames to fit its room. What is still wrong after that is reported below.
    await page.waitForFunction(`(${spills})().length === 0`, null, { timeout: 2000 }).catch(() => null);
    if (SCREENSHOTS) {
      const fullPage = !ready.startsWith('dialog');
      await page.screenshot({ path: `${SCREENSHOTS}/${language}-${name}.png`, fullPage });
    }
    const found = [...(await page.evaluate(spills)), ...(language === 'ar' ? await strayTexts(page) : [])];
    faults.push(...found.map((fault) => `${language} ${name}: ${fault}`));
  }

  async function seeDialogs(page, ...keys) {
    for (const key of keys) {
      await page
        .locator('button', { hasText: text(key) })
        .first()
        .dispatchEvent('click');
      await see(page, key, 'dialog[open]');
      await page.keyboard.press('Escape');
      await page.locator('dialog[open]').waitFor({ state: 'detached' });
    }
  }

  async function games() {
    const page = await open('/', device);
    await see(page, 'home', '.scores, .scores-empty');
    for (const { kind } of bodyOf(await api.get('/v1/games')).items) {
      await page.goto(`/#/play/${kind}`);
      await page.waitForURL(new RegExp(`${kind}/.`));
      await press(page, 'page.game.hint');
      const [yes, reason] = [button(page, text('page.game.hintYes')), page.locator('.message .notice')];
      await yes.or(reason).waitFor();
      if (await yes.isVisible()) await yes.click();
      await see(page, kind, '.message .notice');
      await press(page, 'page.options.title');
      await see(page, `${kind}-options`, 'dialog[open] .primary');
      await page.keyboard.press('Escape');
      if (language === 'ar') await seeDialogs(page, 'page.game.rules', 'page.game.creator');
      await press(page, 'page.game.giveUp');
      await page.locator('dialog[open] :is(.primary, .danger)').first().click();
      await see(page, `${kind}-over`, '.ending');
    }
    await page.goto(`/#/play/where-is-it/${(await winWhereIsIt(api, await api.deal('where-is-it'))).id}`);
    await see(page, 'save-score', '.ending input');
    await page.locator('.ending input').fill(publicName());
    await page.keyboard.press('Enter');
    await page.locator('.ending input').waitFor({ state: 'detached' });
    await see(page, 'saved-score', '.ending .scores');
    await page.goto('/#/');
    await page.locator('select:has([value=where-is-it])').selectOption('where-is-it');
    await see(page, 'leaderboards', '.scores');
    await page.goto('/#/nowhere');
    await see(page, 'nowhere', `text=${text('page.error.title')}`);
  }

  async function player() {
    const player = await newPlayer(api, publicName());
    const won = await winWhereIsIt(player.api, await player.api.deal('where-is-it'));
    const page = await open(`/#/play/where-is-it/${won.id}`, { ...device, stored: player.stored });
    await see(page, 'top-ten', '.ending .scores');
    await page.goto('/#/me');
    await see(page, 'own', '.kind-stats');
    await seeDialogs(page, 'later.own.rename', 'later.own.otherDevice', 'later.own.takeOff', 'later.own.delete');
    await page.goto('/#/daily/word-search');
    await see(page, 'daily', '.challenge .primary');
    await page.goto('/#/match/tic-tac-toe');
    await see(page, 'match', `text=${text('later.match.stop')}`);

    const game = await api.deal('tic-tac-toe', { online: true, players: [{ name: names[0] }, {}] });
    const stored = seatStorage(game, { Authorization: game.online.token });
    const host = await open(`/#/play/tic-tac-toe/${game.id}`, { ...device, stored });
    await see(host, 'waiting', '.waiting input');
    await page.goto('/#/');
    const guest = await open(await host.locator('.waiting input').inputValue(), device);
    await see(guest, 'join', 'main input');
    await guest.locator('main input').fill(names[1]);
    await guest.keyboard.press('Enter');
    await see(guest, 'online', '.help');
    await press(guest, 'page.game.giveUp');
    await see(guest, 'give-up', 'dialog[open]');
    await press(guest, 'page.game.giveUpYes');
    await see(host, 'online-over', '.ending');
  }

  async function classroom() {
    const group = await makeGroup(api, { name: title, language });
    const key = signedIn(api, group.headers);
    const page = await open('/#/teacher', device);
    await see(page, 'teacher-start', 'main input');
    await page.goto(`/#/teacher/key/${group.key}`);
    await see(page, 'teacher-empty', `h1:has-text("${title}")`);
    const go = (path) => page.goto(`/#/teacher/${group.id}/${path}`);

    await go('new-list');
    await see(page, 'new-list', 'textarea');
    await page.getByLabel(text('teacher.source.name')).fill(title);
    await page.locator('textarea').fill('???');
    await press(page, 'teacher.source.add');
    await see(page, 'list-refused', '[role=alert]');
    await page.locator('textarea').fill([...words, '???'].map((word, index) => `${word}\t${clue} ${index}`).join('\n'));
    await press(page, 'teacher.source.add');
    await see(page, 'review', '.entry-rows');
    await press(page, 'teacher.entries.save');
    await see(page, 'list', '.entry-list');

    const [list] = bodyOf(await key.get('/v1/groups/mine/word-lists')).items;
    const set = async (kind, options, more?) =>
      bodyOf(await key.post('/v1/challenges', { kind, title, options, ...more }), 201).id;
    const id = await set('word-search', { wordList: list.id, clues: true }, { closesAt: inSeconds(9000) });
    const member = signedIn(api, (await makeMember(api, group, names[0])).headers);
    await member.resign(await member.deal('word-search', { challenge: id }));

    const pupil = await open(`/#/class/${group.joinCode}`, device);
    await see(pupil, 'class-join', 'main input');
    await pupil.getByLabel(text('page.name.label')).fill(names[1]);
    await pupil.keyboard.press('Enter');
    await see(pupil, 'class', `a[href*="${id}"]`);
    await pupil.goto(`/#/challenge/${id}`);
    await see(pupil, 'challenge', '.challenge .scores, .challenge .scores-empty');

    await page.reload();
    for (const [name, path, ready, ...dialogs] of [
      ['challenges', '', `a[href*="${id}"]`],
      ['pupils', 'pupils', '.pupil-name', 'teacher.pupils.newDevice', 'teacher.joining.newCode'],
      ['lists', 'lists', `a[href*="${list.id}"]`],
      ['season', 'season', '.scores, .scores-empty'],
      ['settings', 'settings', '.columns.even', 'teacher.settings.showLink', 'teacher.settings.delete'],
      ['new-challenge', 'new-challenge', '[type=checkbox]'],
      ['results', `challenges/${id}`, '.missed-words', 'teacher.results.freshTry', 'teacher.challenge.close'],
      ['print', `print/${id}`, '.sheet .answer'],
    ]) {
      await go(path);
      await see(page, name, ready);
      await seeDialogs(page, ...dialogs);
    }
    const paper = await page.locator('.paper').first().boundingBox();
    expect([paper.x >= 0, paper.x + paper.width <= 320]).toEqual([true, true]);

    const live = await set('simon', {}, { live: true, opensAt: inSeconds(600), closesAt: inSeconds(900) });
    await go(`projector/${live}`);
    await pupil.goto(`/#/challenge/${live}`);
    await see(pupil, 'live-waiting', `text=${text('later.live.stay')}`);
    await see(page, 'projector-waiting', `text=${names[1]}`);
    bodyOf(await key.patch(`/v1/challenges/${live}`, { opensAt: inSeconds(-1), closesAt: inSeconds(300) }));
    await see(pupil, 'live', '.board');
    const game = await member.deal('simon', { challenge: live });
    await member.resign(await member.play(game, { buttons: game.view.sequence }));
    await see(page, 'projector', 'table');
    bodyOf(await key.patch(`/v1/challenges/${live}`, { closesAt: inSeconds(0) }));
    await see(page, 'podium', `[aria-label="${text('teacher.live.podium')}"]`);
  }

  return { games, player, classroom };
}

describe('every screen fits 320 px, and has no Latin letters in Arabic', () => {
  const faults = [];
  const walks = ['ar', 'de', 'fr', ...(SCREENSHOTS ? ['es', 'pt'] : [])].map((tag) => walksIn(tag, faults));
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  test('the games', async () => {
    await Promise.all(walks.map(({ games }) => games()));
  });

  test('a player, the daily puzzle and a game online', async () => {
    // One at a time, or they would be matched with each other.
    for (const { player } of walks) await player();
  });

  test('a class', async () => {
    await Promise.all(walks.map(({ classroom }) => classroom()));
    expectLogged(errors, /status of 422/);
  });
});

test('the walk notices a text that is not from the catalogue', async () => {
  const page = await open('/', phone('ar'));
  await page.locator('h1').evaluate((heading) => {
    heading.append('OK');
    heading.ariaLabel = 'Games';
    document.title = 'Home';
  });
  expect(await strayTexts(page)).toEqual(['Home', 'Games', 'OK']);
});

test('the page follows the browser, loads one catalogue, and remembers another choice', async () => {
  const page = await open('/', { locale: 'pt-BR' });
  const titleIn = (language) => page.getByRole('heading', { name: catalogueOf(language).texts.get('page.home.title') });
  const fetched = async () => {
    const addresses = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    return [...new Set(addresses.flatMap((address) => /texts-\w+-(\w+)/.exec(address)?.[1] ?? []))];
  };
  await titleIn('pt').waitFor();
  await expectSoon(() => fetched()).toEqual(['pt']);

  await page.locator('.site-footer select').selectOption('de');
  await titleIn('de').waitFor();
  await page.reload();
  await titleIn('de').waitFor();
  await expectSoon(() => page.locator('html').getAttribute('lang')).toBe('de');
  await expectSoon(() => fetched()).toEqual(['de']);
  const [{ title }] = bodyOf(await api.get('/v1/games?lang=de')).items.filter(({ kind }) => kind === 'word-search');
  await page.getByRole('link', { name: title }).first().waitFor();
});

describe('in Arabic', () => {
  async function expectUnmirrored(page) {
    expect(await xOf(page.locator('.brand'))).toBeGreaterThan(160);
    expect(await xOf(cell(page, 0))).toBeLessThan(await xOf(cell(page, 1)));
    await cell(page, 0).focus();
    await page.keyboard.press('ArrowRight');
    await expectSoon(() => page.locator(':focus').getAttribute('data-cell')).toBe('1');
  }

  test.each(['tic-tac-toe', 'ultimate-tic-tac-toe', 'memory', 'where-is-it'])(
    'the page is mirrored, but not the board of %s',
    async (kind) => expectUnmirrored(await openBoard(open, await api.deal(kind), phone('ar'))),
  );

  test('Simon’s buttons are where they are in English', async () => {
    const game = await api.deal('simon');
    const sides = async (language) => {
      const pads = (await openBoard(open, game, phone(language))).locator('[aria-keyshortcuts]');
      return Promise.all((await pads.all()).map(async (pad) => (await xOf(pad)) < 160));
    };
    expect(await sides('ar')).toEqual(await sides('en'));
  });

  test('a tile slides the way of the arrow key and of the swipe', async () => {
    const game = await api.deal('sliding-puzzle', { seed: 'tiles' });
    const page = await openBoard(open, game, phone('ar'));
    const movable = await page.locator('.sliding-puzzle-tile[aria-disabled=false]').allTextContents();
    const tiles = movable.map((number) => page.locator('.sliding-puzzle-tile').nth(number - 1));
    const xs = () => Promise.all(tiles.map(xOf));
    const played = (act) => Promise.all([page.waitForResponse(MOVES), act()]);
    const before = await xs();
    const gap = before.find((x) => x !== Math.min(...before) && x !== Math.max(...before)) ?? before[0];
    const index = before.findIndex((x) => x !== gap);
    const step = Math.sign(gap - before[index]);

    await played(() => page.keyboard.press(step > 0 ? 'ArrowRight' : 'ArrowLeft'));
    const moved = await middleOf(tiles[index]);
    expect(Math.sign(moved.x - before[index])).toBe(step);
    const finger = await fingerOn(page);
    await played(() => finger.drag([0, 20, 40].map((by) => ({ ...moved, x: moved.x - step * by }))));
    expect(await xs()).toEqual(before);
  });

  describe('a game of one’s own', () => {
    const api = useApi({ GAMES: FOUR_IN_A_ROW });
    const { open } = useBrowser(api);
    test('keeps its grid unmirrored', async () => {
      await expectUnmirrored(await openBoard(open, await api.deal('four-in-a-row'), phone('ar')));
    });
  });
});

test.each([
  ['ar', 'Otter!'],
  ['en', 'ليلى!'],
])('in %s, a name in the other direction is set apart wherever it is', async (language, name) => {
  const game = await api.deal('tic-tac-toe', { players: [{ name }, {}] });
  const won = await api.play(game, ...[0, 3, 1, 4, 2].map((at) => ({ row: Math.floor(at / 3), col: at % 3 })));
  const page = await openBoard(open, won, phone(language));
  await page.locator('.ending').waitFor();
  const uses = await page.evaluate((name) => {
    const nodes = [...document.querySelectorAll('main *')].flatMap((part) => [...part.childNodes]);
    return nodes
      .filter((node) => node instanceof Text && node.data.includes(name))
      .map(({ textContent: text, parentElement: parent }) => ({
        text,
        isApart: text.includes(`\u2068${name}\u2069`) || (text === name && parent.matches('bdi, [dir=auto]')),
      }));
  }, name);
  expect(uses.length).toBeGreaterThan(2);
  expect(uses.filter(({ isApart }) => !isApart)).toEqual([]);
});

test('a long category is not broken in the middle', async () => {
  const list = { name: 'Menu', language: 'fr', words: [{ text: 'pain', category: 'Nourriture' }] };
  const wordList = bodyOf(await api.post('/v1/word-lists', list), 201).id;
  const page = await openBoard(open, await api.deal('hangman', { wordList }), phone('fr'));
  await page.locator('.hangman[data-low=true]').waitFor();
  if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/fr-category.png` });
  expect(await page.getByText('Nourriture').evaluate((word) => word.getClientRects().length)).toBe(1);
});

test.each(['hangman', 'word-search'])('in Spanish, %s is dealt from Spanish words, and ranked', async (kind) => {
  const page = await open(`/#/play/${kind}`, { locale: 'es-MX' });
  const game = bodyOf(await api.get(`/v1/games/${kind}/${await gameIdOf(page)}`));
  expect(game).toMatchObject({ options: { wordList: 'everything-es' }, ranked: true });
});
