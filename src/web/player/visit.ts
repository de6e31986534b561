// The server knows a player's games. A guest's are known only to the device, for as long as that guest's visit lasts.
import type { Game } from '../api/types';
import { bestKey, betterOf } from '../game/best';
import { isUnderWay } from '../game/series';
import { type GuestGame, recall, remember, type Visit, withNewest, without } from '../storage';

const MAX_GAMES = 200;
const MAX_BESTS = 100;
const EMPTY: Visit = { games: [], seats: {}, bests: {} };

export function currentVisit(): Visit {
  return recall('visit') ?? EMPTY;
}

function change(changes: Partial<Visit>): void {
  remember('visit', { ...currentVisit(), ...changes });
}

export function seatToken(gameId: string): string | undefined {
  const { seats } = currentVisit();
  return Object.hasOwn(seats, gameId) ? seats[gameId] : undefined;
}

export function keepSeat(gameId: string, token: string): void {
  change({ seats: withNewest(currentVisit().seats, gameId, token, MAX_GAMES) });
}

export function dropSeat(gameId: string): void {
  change({ seats: without(currentVisit().seats, gameId) });
}

/** Whether a finished game could go on a leaderboard, and is on none. */
export function isUnsaved({ highScore, challenge, players }: Game): boolean {
  return Boolean(highScore?.rank) && !highScore?.entryId && challenge === null && !players[0]?.playerId;
}

export function unsavedScores(): GuestGame[] {
  return currentVisit().games.filter(({ score }) => score !== undefined);
}

/** Whether this device would play it as a guest. A challenge's game is not a visit's: class/tries.ts keeps those. */
export function isGuests({ challenge, online, players }: Game): boolean {
  if (challenge !== null) return false;
  return online ? players[online.seat ?? -1]?.playerId === null : players.every(({ playerId }) => playerId === null);
}

/** A game joins the visit when a guest plays in it, or has its seat. Any other is only brought up to date. */
export function noteGame(game: Game, { isPlayed = false } = {}): void {
  const { games, bests } = currentVisit();
  const { kind, id, score, bestScore, highScore } = game;
  const known = games.find((each) => each.id === id);
  if (!isGuests(game)) {
    if (known) dropGames([id]);
    return;
  }
  if (recall('leftGames')?.includes(id)) return;
  if (!known && !game.online && !(isPlayed && !recall('currentPlayer') && !recall('hostLogin'))) return;

  const isLatest = game.nextGameId === null;
  const isOutgrown = known?.nextId !== undefined && known.score === undefined;
  const noted = {
    ...known,
    kind,
    id,
    isWorthResuming:
      isLatest && isUnderWay(game) && (game.online !== null || game.lastMoves.length > 0 || Boolean(score)),
    score: isUnsaved(game) && !isOutgrown ? (score ?? undefined) : undefined,
    board: highScore?.board,
  };
  // Each finished round of a streak takes the place of the one before.
  const updated = games.map((each) =>
    each.nextId === id && highScore?.rank ? { ...each, score: undefined } : each === known ? noted : each,
  );
  const best = betterOf(kind, [bests[bestKey(game)], bestScore]);
  change({
    games: trimmed(known && !isPlayed ? updated : [noted, ...updated.filter((each) => each !== noted)]),
    bests: best === null ? bests : withNewest(bests, bestKey(game), best, MAX_BESTS),
  });
}

/** Old games without a score go first, and then old scores that are not the best on their board. */
function trimmed(games: GuestGame[]): GuestGame[] {
  if (games.length <= MAX_GAMES) return games;
  const scoresOn = (board: string | undefined) => games.flatMap((each) => (each.board === board ? each.score : null));
  const isBest = ({ kind, board, score }: GuestGame) => score === betterOf(kind, scoresOn(board));
  const oldest = games.slice(MAX_GAMES / 2).reverse();
  const least =
    oldest.find(({ isWorthResuming, score }) => !isWorthResuming && score === undefined) ??
    oldest.find((each) => !isBest(each));
  return games.filter((each) => each !== (least ?? oldest[0]));
}

export function noteNextRound(game: Game, following: Game): void {
  const nextId = following.score ? following.id : undefined;
  // Whoever carries a streak on has its score so far.
  if (nextId && game.status === 'over') noteGame(game, { isPlayed: true });
  const games = currentVisit().games.map((each) =>
    each.id === game.id ? { ...each, nextId, isWorthResuming: false } : each,
  );
  change({ games });
}

export function dropGames(ids: string[]): void {
  const { games, seats, bests } = currentVisit();
  const left = games.filter(({ id }) => !ids.includes(id));
  change({ games: left, seats: ids.reduce(without, seats), bests: left.length > 0 ? bests : {} });
}
