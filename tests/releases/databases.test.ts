// Each folder here was written by `npm run freeze`. Every later release must open its database and play on.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOUR_IN_A_ROW } from '../own-games/modules';
import { Api, bodyOf, refusal } from '../support/api';
import { createDatabase, PROVIDER, query } from '../support/database';
import { bearer, playOnline } from '../support/online';
import { makePlayer, signedIn } from '../support/people';
import { simonScoring, solveSaying } from '../support/players';

const RELEASES = readdirSync(__dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** An old answer, with the two changes to answers that the changelog names. */
function asChanged(body) {
  if (body.kind === 'where-is-it' && body.players?.[0].outcome === 'lost') return { ...body, score: null };
  const showsUploadedList = body.challenge && /^[\da-f]{20}$/.test(body.options.wordList);
  return showsUploadedList ? { ...body, options: { ...body.options, wordList: null } } : body;
}

describe.each(RELEASES)(`the ${PROVIDER} database of release %s`, (release) => {
  const file = (extension) => readFileSync(join(__dirname, release, `${PROVIDER}.${extension}`), 'utf8');
  const { time, answers, games, online, retry, streak, wordList, challenge, scores, people, community } = JSON.parse(
    file('json'),
  );
  // The first release had no players, and did not time its games.
  const isFirst = release === '1.0.0';
  const ownGames = community && { GAMES: `built-in,${FOUR_IN_A_ROW}` };
  let api, database;

  beforeEach(async () => {
    database = await createDatabase();
    await query(database.url, file('sql'));
    api = Object.assign(new Api({ DATABASE_URL: database.url, ...ownGames }), { time });
    await api.start();
  });

  afterEach(async () => {
    await api?.stop();
    await database.drop();
  });

  const read = async (path, headers?) => bodyOf(await api.get(path, headers));
  const entries = async (path) => (await read(path)).items.map(({ name, score }) => `${name} ${score}`);

  async function nextMove(game, headers) {
    // Hints would take Simon through 5,050 presses.
    if (game.kind === 'simon') return { buttons: [game.view.sequence[game.view.entered] === 'red' ? 'blue' : 'red'] };
    // Here each hint is a long search.
    if (game.kind === 'ultimate-tic-tac-toe') return game.legalMoves[0];
    return bodyOf(await api.post(game.links.hint, undefined, headers)).move;
  }

  async function finish(game, seats = []) {
    while (game.status === 'playing') {
      const headers = seats[game.seatToMove];
      game = bodyOf(await api.post(game.links.play, await nextMove(game, headers), headers));
    }
    return game;
  }

  test('gives the answers that it gave then, though they may have more fields', async () => {
    for (const { path, headers, body } of answers) {
      expect({ path, body: await read(path, headers) }).toMatchObject({ path, body: asChanged(body) });
    }
  });

  test.each(games.map((path) => [path.split('/')[3], path]))('plays %s to its end and deals again', async (_, path) => {
    const seats = path === online.game ? online.seats : [];
    const ended = await finish(await read(path), seats);
    expect(ended.status).toBe('over');
    expect(ended.players.map(({ outcome }) => outcome)).not.toContain(null);

    const response = await api.post(ended.links.next, undefined, seats[0]);
    const next = bodyOf(response, ended.nextGameId ? 200 : 201);
    expect(next).toMatchObject({ status: 'playing', round: ended.round + 1, options: ended.options });
  });

  test.each([
    [0, [null, null]],
    [1, ['lost', 'won']],
  ])('still guards the online game, whose clock after %i more moves gives %j', async (moves, outcomes) => {
    let game = await read(online.game);
    expect(refusal(await api.post(game.links.play, game.legalMoves[0]))).toBe('401 unauthorized');
    game = await playOnline(api, game, online.seats, ...game.legalMoves.slice(0, moves));
    api.time = Date.parse(game.online.deadline) + 1;
    expect(await api.read(game)).toMatchObject({ status: 'over', players: outcomes.map((outcome) => ({ outcome })) });
  });

  test('knows the old Idempotency-Key', async () => {
    const game = await read(retry.game);
    const replay = await api.post(game.links.play, retry.move, retry.headers);
    expect(replay.headers['idempotent-replayed']).toBe('true');
    expect(replay.body).toMatchObject({ version: game.version, lastMoves: retry.lastMoves });
    const reuse = await api.post(game.links.play, game.legalMoves[0], retry.headers);
    expect(refusal(reuse)).toBe('422 idempotency-key-reused');
  });

  test('ranks new scores among the old', async () => {
    expect((await api.claim(await read(scores.unclaimed), 'Wren')).highScore.rank).toBe(2);
    expect((await api.claim(await finish(await read(scores.ranked)), 'Vole')).highScore.rank).toBe(2);
    expect(await entries('/v1/leaderboards/simon')).toEqual(['Zoë 3', 'Vole 2', 'Wren 1']);
  });

  test("lets the hangman streak's entry grow", async () => {
    await api.play(await read(streak.game), ...streak.winningMoves);
    expect((await read('/v1/leaderboards/hangman')).items).toMatchObject([{ id: streak.entryId, score: 2 }]);
  });

  test('credits a player with the old game that nobody entered', async () => {
    const wren = await makePlayer(api, 'Wren');
    const game = await read(scores.unclaimed);
    const seconds = Math.floor((Date.parse(game.updatedAt) - Date.parse(game.createdAt)) / 1000);
    await api.claim(game, undefined, wren.headers);
    expect((await read('/v1/leaderboards/simon')).items).toMatchObject([
      { name: 'Zoë', playerId: null, seconds: isFirst ? null : 0 },
      { name: 'Wren', playerId: wren.id, seconds },
    ]);
    expect((await read('/v1/players/me/stats', wren.headers)).items).toMatchObject([
      { kind: 'simon', played: 1, boards: [{ best: 1, seconds, rank: 1 }] },
    ]);
  });

  test("knows the old streak's seconds only if it timed them, gives it to no player, and times the next", async () => {
    const { headers } = await makePlayer(api, 'Otter');
    const won = await api.play(await read(streak.game), ...streak.winningMoves);
    expect(won).toMatchObject({ options: { rounds: null }, view: { roundsLeft: null } });
    expect(refusal(await api.put(won.links.score, {}, headers))).toBe('409 already-claimed');

    const third = await solveSaying(api, await api.next(won));
    const fresh = await api.next(await api.resign(await api.next(third)));
    api.time = Date.parse(fresh.createdAt) + 7000;
    await api.claim(await solveSaying(api, fresh), undefined, headers);
    expect((await read('/v1/leaderboards/hangman')).items).toMatchObject([
      { id: streak.entryId, score: 3, seconds: isFirst ? null : 0 },
      { score: 1, seconds: 7 },
    ]);
  });

  test('lets a player take the old challenge, though their name has had its attempt', async () => {
    const otter = signedIn(api, (await makePlayer(api, 'Otter')).headers);
    const game = await simonScoring(otter, 1, { challenge: challenge.id });
    const { attempt, links } = bodyOf(await otter.get(`/v1/challenges/${challenge.id}`));
    expect(attempt).toEqual({
      gameId: game.id,
      status: 'over',
      score: 1,
      rankedScore: 1,
      gaveUp: false,
      unrankedBecause: null,
    });
    expect(await entries(links.leaderboard)).toEqual(['Otter 2', 'Otter 1']);
    expect(await entries(`${links.leaderboard}?by=player`)).toEqual(['Otter 1']);
  });

  test('deals from the uploaded word list', async () => {
    const game = await api.deal('hangman', { wordList: wordList.id });
    expect(game.legalMoves).toContainEqual({ letter: 'ñ' });
    expect(wordList.words).toContain((await api.resign(game)).view.answer);
  });

  const [attempts, owner] = [`/v1/challenges/${challenge.id}/attempts`, bearer(challenge.ownerToken)];
  const attemptOf = async (name) => (await read(attempts, owner)).items.find((attempt) => attempt.name === name);

  test("lists the old challenge's attempts, and gives a fresh try", async () => {
    const [entry] = (await read(`/v1/challenges/${challenge.id}/leaderboard`)).items;
    const { createdAt } = await read(challenge.game);
    const repeats = isFirst ? null : 0;
    expect(await attemptOf('Heron')).toMatchObject({ status: 'playing', repeats, startedAt: createdAt });
    expect(await attemptOf('Otter')).toMatchObject({ id: entry.id, status: 'over', score: 2, ranked: true });

    // Only the first release let an attempt's game expire.
    if (isFirst) {
      await query(database.url, `UPDATE "Attempt" SET id = 'expired', "gameId" = 'expired' WHERE id = '${entry.id}'`);
      expect(await attemptOf('Otter')).toMatchObject({ score: 2, ranked: true, outcome: null, startedAt: null });
    }
    bodyOf(await api.delete(`${attempts}/${isFirst ? 'expired' : entry.id}`, owner), 204);
    expect(await entries(`/v1/challenges/${challenge.id}/leaderboard`)).toEqual([]);
    expect((await api.deal('simon', { challenge: challenge.id, players: [{ name: 'Otter' }] })).ranked).toBe(true);
  });

  test("remembers the challenge's attempts, takes a new one, and obeys its owner", async () => {
    const board = `/v1/challenges/${challenge.id}/leaderboard`;
    const attempt = (name) => api.deal('simon', { challenge: challenge.id, players: [{ name }] });
    const [old] = (await read(board)).items;
    expect((await attempt('otter')).unrankedBecause).toBe('repeat-attempt');
    const resent = await api.post('/v1/games/simon/new', challenge.options, challenge.headers);
    expect(resent.body.links.self).toBe(challenge.game);

    const game = await attempt('Wren');
    await finish(await api.play(game, { buttons: game.view.sequence }));
    expect(await entries(board)).toEqual(['Otter 2', 'Wren 1']);
    bodyOf(await api.delete(`/v1/scores/${old.id}`, bearer(challenge.ownerToken)), 204);
    expect(await entries(board)).toEqual(['Wren 1']);
  });

  if (isFirst) return;

  test('was frozen with a row in every table', () => {
    const tablesIn = (pattern) => new Set(Array.from(file('sql').matchAll(pattern), ([, table]) => table));
    const tables = tablesIn(/^CREATE TABLE (?:public\.)?"?(\w+)/gm);
    expect(tables).toContain('PlayerGame');
    // It has rows only during an upgrade.
    tables.delete('UnmarkedBoard');
    expect(tablesIn(/^INSERT INTO (?:public\.)?"?(\w+)/gm)).toEqual(tables);
  });

  test("takes the old join code and device code, and knows the group's Idempotency-Key", async () => {
    const { group, code, creation, otter } = people;
    expect(await makePlayer(api, { name: 'Wren', code: group.joinCode })).toMatchObject({ group: group.id });
    expect(bodyOf(await api.post('/v1/players', { code }))).toMatchObject(await read('/v1/players/me', otter));
    expect((await api.post('/v1/groups', creation.body, creation.headers)).body).toMatchObject(group);
  });

  test('rates the match that was under way, and pairs the player who was waiting', async () => {
    const { match, waiting, otter, heron } = people;
    const { links, players } = await read(match, heron);
    const ended = bodyOf(await api.post(links.resign, undefined, heron));
    expect(ended.players.map(({ ratingChange }) => Math.sign(ratingChange))).toEqual([1, -1]);
    const { items } = await read(`/v1/leaderboards/rating-tic-tac-toe?group=${people.group.id}`, otter);
    const after = players.map(({ name, rating }, seat) => [name, rating + ended.players[seat].ratingChange]);
    expect(new Map(items.map(({ name, score }) => [name, score]))).toEqual(new Map(after));

    const paired = await api.post('/v1/games/ultimate-tic-tac-toe/new', { match: true }, heron);
    expect(paired.body).toMatchObject({ status: 'playing', links: { self: waiting } });
  });

  test("plays the group's challenges on, and deals another member the same", async () => {
    const { homework, otter, heron } = people;
    for (const [index, path] of homework.games.entries()) {
      const game = await read(path, otter);
      const same = await signedIn(api, heron).deal(game.kind, { challenge: homework.challenges[index] });
      expect([same.view.grid, same.view.clue]).toEqual([game.view.grid, game.view.clue]);
      expect(same.view.grid ?? same.view.clue).toBeTruthy();
      expect((await finish(game, [otter])).players[0].outcome).toBe('won');
    }
  });

  test('carries a daily streak on', async () => {
    const otter = signedIn(api, people.otter);
    api.time = Date.parse(time) + 24 * 60 * 60 * 1000;
    let game = await otter.deal('where-is-it', { daily: true });
    while (game.status === 'playing') game = await otter.play(game, game.legalMoves[0]);
    const { items } = await read('/v1/players/me/stats', people.otter);
    expect(items.find(({ kind }) => kind === 'where-is-it')).toMatchObject({
      played: 2,
      dailyStreak: 2,
      longestDailyStreak: 2,
    });
  });

  test('has the season, the past periods and the longest streak of its day', async () => {
    const { group, otter } = people;
    const daily = await read('/v1/daily/where-is-it', otter);
    const week = `${daily.links.leaderboard}?period=week`;
    const { items } = await read(week, otter);
    api.time = Date.parse(time) + 50 * 24 * 60 * 60 * 1000;
    expect((await read(`${week}&date=${daily.date}`, otter)).items).toEqual(items);
    const season = await read('/v1/leaderboards/season', bearer(group.key));
    expect(season.items[0]).toMatchObject({ playerId: items[0].playerId, rank: 1 });
    const stats = (await read('/v1/players/me/stats', otter)).items;
    expect(stats.find(({ kind }) => kind === 'where-is-it')).toMatchObject({ dailyStreak: 0, longestDailyStreak: 1 });
  });

  test('deletes the group with all that was stored of its members', async () => {
    bodyOf(await api.delete('/v1/groups/mine', bearer(people.group.key)), 204);
    expect(refusal(await api.get('/v1/players/me', people.otter))).toBe('401 unauthorized');
    const left = await query(database.url, 'SELECT name FROM "Player" ORDER BY name');
    expect(left.map(({ name }) => name)).toEqual(community ? ['Grulla', 'Lince', 'Stoat', 'Topo'] : ['Stoat']);
  });

  if (!community) return;

  test("plays the arena's game from a module on, and counts its points", async () => {
    const { arena, seats, key } = community;
    const ended = bodyOf(await api.post((await read(arena.game)).links.resign, undefined, seats[1]));
    expect(ended.players.map(({ outcome }) => outcome)).toEqual(['won', 'lost']);
    expect((await read(arena.board, key)).items[0]).toMatchObject({ name: 'Lince', score: 2 });
  });

  test('ends the live round at its close', async () => {
    api.time = Date.parse(community.round.closesAt) + 1;
    expect(await read(community.round.game, community.seats[0])).toMatchObject({ status: 'over', timeUp: true });
  });

  test('takes the old invitation', async () => {
    expect(bodyOf(await api.post(community.invited, undefined, community.seats[1])).status).toBe('playing');
  });

  test('keeps the ban, and gives back the points of the season when it is lifted', async () => {
    const { banned, key } = community;
    const names = async () => (await read('/v1/leaderboards/season', key)).items.map(({ name }) => name).sort();
    expect([refusal(await api.get('/v1/players/me', banned.headers)), await names()]).toEqual([
      '403 forbidden',
      ['Lince'],
    ]);
    bodyOf(await api.patch(`/v1/players/${banned.id}`, { banned: false }, key));
    expect(await names()).toEqual(['Lince', 'Topo']);
  });
});
