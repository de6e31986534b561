import { isDeepStrictEqual } from 'node:util';
import { randomSecret } from '../../../src/common/secrets';
import { at, range } from '../../../src/kit/arrays';
import { Random } from '../../../src/kit/random';
import type { GameOf } from '../../../src/play/types';
import { bearer, get, post, withNewKey } from '../../http';
import type { Harness } from '../harness';
import { raceRequests } from './race-requests';

const JOINERS = 6;
const MAX_RACES = 12;
const GAMES = [
  { kind: 'tic-tac-toe', seats: 2 },
  { kind: 'ultimate-tic-tac-toe', seats: 2 },
  { kind: 'memory', seats: 4 },
];

/** More players than seats race to join a game, then send rival moves. Replaying its history must give the same game. */
export async function raceOnlineGame(harness: Harness, round: number): Promise<void> {
  const { client, report } = harness;
  const { kind, seats } = at(GAMES, round % GAMES.length);
  const options = { seed: `race ${round}`, players: range(seats).map(() => ({})) };
  const deal = (more: object) => client.sendWithRetries<GameOf>(post(`/v1/games/${kind}/new`, { ...options, ...more }));

  const dealt = await deal({ online: true });
  const tokens = await raceForSeats(harness, dealt);
  const granted = await raceMoves(harness, dealt, tokens, new Random(options.seed));

  const game = await client.sendWithRetries<GameOf>(get(dealt.links.self));
  const history = await client.allPages<GameOf['lastMoves'][number]>(game.links.history);
  report.check(isDeepStrictEqual(history, granted), 'A history is not exactly the moves that were granted');
  // Each join has taken a version before the first move.
  const isGapless = history.every(({ version }, index) => version === seats + index);
  report.check(isGapless && game.version === history.at(-1)?.version, 'A history has a gap');

  let copy = await deal({});
  for (const { seat, move, result } of history) {
    report.check(seat === copy.seatToMove, 'A history holds a move out of turn');
    copy = await client.sendWithRetries(post(copy.links.play, move));
    report.check(isDeepStrictEqual(at(copy.lastMoves, 0).result, result), 'A move has another result in a replay');
  }
  report.check(isDeepStrictEqual(copy.view, game.view), 'A replay ends in another position');
  report.count('online games raced and replayed');
  report.count('moves in their histories', history.length);
}

/** Gives each seat's token. */
async function raceForSeats(harness: Harness, { links, online, players }: GameOf): Promise<Map<unknown, string>> {
  const joiners = range(JOINERS).map(() => randomSecret());
  const joins = joiners.map((token) => post(links.join, { code: online?.joinCode }, bearer(token)));
  const winners = await raceRequests<GameOf>(harness, joins, ['game-full']);
  const tokens = new Map(winners.map(({ body, index }) => [body.online?.seat, at(joiners, index)]));
  tokens.set(online?.seat, online?.token ?? '');
  harness.report.count('seats raced for', players.length - 1);
  harness.report.check(
    winners.length === players.length - 1 && tokens.size === players.length,
    `${winners.length} joins were granted for ${players.length - 1} free seats, and ${tokens.size} seats are taken`,
  );
  return tokens;
}

/** Gives the moves that were granted, in order. */
async function raceMoves(harness: Harness, { links }: GameOf, tokens: Map<unknown, string>, random: Random) {
  const granted: GameOf['lastMoves'] = [];
  for (let races = 0; races < MAX_RACES; races++) {
    const { legalMoves, seatToMove } = await harness.client.sendWithRetries<GameOf>(get(links.self));
    if (seatToMove === null) break;
    const moveFor = (seat: number) =>
      post(links.play, random.pick(legalMoves ?? []), withNewKey(bearer(tokens.get(seat % tokens.size) ?? '')));
    // One move is sent twice with the same key. It races two other moves of its seat, and two that are out of turn.
    const duplicate = moveFor(seatToMove);
    const moves = random
      .shuffled([
        [duplicate, duplicate],
        [moveFor(seatToMove), moveFor(seatToMove)],
        [moveFor(seatToMove + 1), moveFor(seatToMove + 1)],
      ])
      .flat();
    const winners = await raceRequests<GameOf>(harness, moves, ['not-your-turn', 'illegal-move', 'game-over']);
    harness.report.check(winners.length > 0, 'Every move of a race was refused');
    harness.report.check(
      winners.filter(({ index }) => moves[index] === duplicate).length < 2,
      'One key played two moves',
    );
    granted.push(...winners.flatMap(({ body }) => body.lastMoves));
  }
  return granted.sort((a, b) => a.version - b.version);
}
