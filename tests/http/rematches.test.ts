import { bodyOf, refusal, useApi } from '../support/api';
import { bearer } from '../support/online';
import { each, invite, playAs, X_WINS } from '../support/opponents';
import { timedGames } from '../support/timed-games';

const api = useApi({ RATE_LIMIT: '0' });
const { setTime, wait, player, stats } = timedGames(api);

beforeEach(() => setTime('2030-03-04T12:00:00Z'));

/** Ann has won, and has asked to play again. */
async function offered() {
  const players = [await player('Ann'), await player('Ben')];
  const over = await playAs(players, await invite(players, { rematch: 'agreed', secondsPerMove: 15 }), X_WINS);
  return { players, over, offer: await players[0].client.next(over) };
}

test.each(['the finished game', 'the offer'])('a rematch waits five minutes for `next` on %s', async (where) => {
  const {
    players: [ann, ben],
    over,
    offer,
  } = await offered();
  expect(offer).toMatchObject({
    status: 'waiting',
    message: 'Waiting for Ben to play again.',
    online: { deadline: '2030-03-04T12:05:00.000Z' },
  });
  expect([each(offer, 'ready'), each(offer, 'wins')]).toEqual([
    [true, false],
    [1, 0],
  ]);
  wait(300);
  expect(bodyOf(await ann.client.post(over.links.next))).toMatchObject({ status: 'waiting', version: offer.version });
  expect((await ben.client.read(offer)).message).toBe('Do you want to play again?');
  expect((await ben.client.get(`${offer.links.self}?format=text`)).text).toContain('To play again, run:');
  expect(refusal(await ben.client.post(offer.links.play, X_WINS[0]))).toBe('409 waiting-for-players');
  expect(refusal(await api.post(offer.links.next))).toBe('401 unauthorized');

  const game = bodyOf(await ben.client.post((where === 'the offer' ? offer : over).links.next));
  expect(game).toMatchObject({ id: offer.id, status: 'playing', message: 'Ben goes first. Pick a square!' });
  expect(Date.parse(game.online.deadline)).toBe(api.time + 15_000);
});

test('two who ask at once begin one game', async () => {
  const players = [await player('Ann'), await player('Ben')];
  const over = await playAs(players, await invite(players, { rematch: 'agreed' }), X_WINS);
  const answers = await Promise.all(players.map(({ client }) => client.post(over.links.next)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
  expect((await api.read(answers[0].body)).status).toBe('playing');
});

test.each([0, 1])('resigning from seat %i calls the offer off, and a new one can follow', async (seat) => {
  const { players, offer } = await offered();
  const off = await players[seat].client.resign(offer);
  expect([off.status, each(off, 'outcome')]).toEqual(['over', [null, null]]);
  const again = await players[1].client.next(off);
  expect([each(again, 'ready'), each(again, 'wins')]).toEqual([
    [false, true],
    [1, 0],
  ]);
});

test('a player who agrees and never moves does not lose', async () => {
  const { players, offer } = await offered();
  await playAs(players, bodyOf(await players[1].client.post(offer.links.next)), X_WINS.slice(0, 1));
  wait(16);
  expect(each(await api.read(offer), 'outcome')).toEqual([null, null]);
  expect(await stats(players[0])).toMatchObject([{ played: 1, lost: 0 }]);
});

test('it waits for each person of several, who need not be players, and not for bots', async () => {
  const seats = ['first', 'second', 'third'].map((word) => bearer(`the-token-of-the-${word}`));
  const options = { online: true, rematch: 'agreed', players: [{}, {}, {}, { bot: 'easy' }] };
  const first = await api.deal('memory', options, seats[0]);
  for (const headers of seats.slice(1)) await api.post(first.links.join, { code: first.online.joinCode }, headers);
  for (const headers of seats) await api.resign(first, {}, headers);
  expect((await api.next(first, seats[1])).message).toBe('Waiting for Player 1 and Player 3 to play again.');
  expect(each(bodyOf(await api.post(first.links.next, {}, seats[0])), 'ready')).toEqual([true, true, false, true]);
  expect(bodyOf(await api.post(first.links.next, {}, seats[2])).status).toBe('playing');
});

describe('an offer ends', () => {
  test('five minutes after it was made', async () => {
    const { players, over, offer } = await offered();
    wait(301);
    const off = bodyOf(await players[1].client.post(over.links.next));
    expect(off).toMatchObject({ id: offer.id, status: 'over' });
    expect(off.message).toBe('Ben did not answer in time, so there is no rematch.');
  });

  const WAYS_ON = [
    ['deals a game', (who) => who.client.deal('simon')],
    ['looks for an opponent', (who) => who.client.deal('memory', { match: true })],
    ['joins a game', async (who) => invite([await player('Cat'), who])],
  ];

  test.each(WAYS_ON)('when the other %s', async (_, goOn) => {
    const { players, offer } = await offered();
    await goOn(players[1]);
    expect((await api.read(offer)).message).toBe('Ben went on to another game, so there is no rematch.');
  });

  test.each(WAYS_ON)('at once, if the other %s before it is made', async (_, goOn) => {
    const players = [await player('Ann'), await player('Ben')];
    const over = await playAs(players, await invite(players, { rematch: 'agreed' }), X_WINS);
    wait(1);
    await goOn(players[1]);
    wait(1);
    const off = await players[0].client.next(over);
    expect(off.status).toBe('over');
    expect((await players[0].client.next(off)).status).toBe('waiting');
  });

  test('when its maker goes on, but not for a game that the other had already', async () => {
    const players = [await player('Ann'), await player('Ben')];
    const game = await invite(players, { rematch: 'agreed' });
    const aside = await players[1].client.deal('simon');
    wait(1);
    const offer = await players[0].client.next(await playAs(players, game, X_WINS));
    await players[1].client.play(aside, { buttons: aside.view.sequence });
    expect((await api.read(offer)).status).toBe('waiting');
    await players[0].client.deal('simon');
    expect((await api.read(offer)).status).toBe('over');
  });
});

describe('of three players, the two who want a rematch have one', () => {
  /** The second seat would begin the next round. */
  async function finished() {
    const players = [await player('Ann'), await player('Ben'), await player('Cat')];
    const game = await players[0].client.deal('memory', { online: true, rematch: 'agreed', players: [{}, {}, {}] });
    for (const { client } of players.slice(1)) await client.post(game.links.join, { code: game.online.joinCode });
    for (const { client } of players.slice(1)) await client.resign(game);
    return { players, game };
  }
  const ask = async ({ client }, game) => (await client.post(game.links.next)).body;

  test.each([
    ['declines', (ben, offer) => ben.client.resign(offer)],
    ['goes on to another game', (ben) => ben.client.deal('simon')],
    ['does not answer', () => wait(301)],
    ['is deleted', (ben) => ben.client.delete('/v1/players/me')],
  ])('if the third %s, and need not wait for them again', async (_, leave) => {
    const {
      players: [ann, ben, cat],
      game,
    } = await finished();
    const offer = await ask(ann, game);
    await ask(cat, game);
    await leave(ben, offer);
    let round = await api.read(offer);
    expect([round.status, round.seatToMove, each(round, 'sitsOut')]).toEqual(['playing', 2, [false, true, false]]);

    const moved = new Set();
    while (moved.size < 2) {
      moved.add(round.seatToMove);
      round = await playAs([ann, ben, cat], round, round.legalMoves.slice(0, 1));
    }
    expect(each(await cat.client.resign(round), 'outcome')).toEqual(['won', null, 'lost']);
    await ask(ann, round);
    expect(await ask(cat, round)).toMatchObject({ status: 'playing', round: 3, seatToMove: 0 });
  });

  test('and the third may change their mind until it begins', async () => {
    const {
      players: [ann, ben, cat],
      game,
    } = await finished();
    const offer = await ask(ann, game);
    expect((await ben.client.resign(offer)).message).toBe('Waiting for Cat to play again.');
    await ask(ben, offer);
    expect(await ask(cat, offer)).toMatchObject({ status: 'playing', seatToMove: 1 });
  });

  test('but one alone has none', async () => {
    const { players, game } = await finished();
    const offer = await ask(players[0], game);
    await players[1].client.resign(offer);
    expect((await players[2].client.resign(offer)).status).toBe('over');
  });
});

test('by default one player begins the next round, and only an online game has the choice', async () => {
  const players = [await player('Ann'), await player('Ben')];
  const over = await playAs(players, await invite(players), X_WINS);
  expect((await players[0].client.next(over)).status).toBe('playing');
  expect(refusal(await api.post('/v1/games/memory/new', { rematch: 'agreed' }))).toBe('422 invalid-setup');
});

test("a person's clock waits while they watch the bots' flips", async () => {
  const options = { online: true, secondsPerMove: 15, seed: 'flips', players: [{}, { bot: 'hard' }, { bot: 'hard' }] };
  const { client } = await player('Ann');
  let game = await client.deal('memory', options);
  while (game.lastMoves.length < 2) game = await client.play(game, game.legalMoves[0]);
  const botMoves = game.lastMoves.filter(({ seat }) => seat > 0).length;
  expect(botMoves).toBeGreaterThanOrEqual(4);
  expect(Date.parse(game.online.deadline)).toBe(api.time + 15_000 + botMoves * 1500);
  expect(Date.parse((await client.play(game, game.legalMoves[0])).online.deadline)).toBe(api.time + 15_000);
});
