import { rulesOf } from '../games/catalogue';
import type { Caller } from '../people/caller';
import type { ScoreLists } from '../scores/lists';
import type { Standings } from '../scores/standings';
import type { HighScore } from '../scores/types';
import { deadlineOf } from './turns/clock';
import { isFree, seatOf } from './turns/seats';
import { achievementOf, boardOf, isStreak, scoreOf, unrankedAt } from './results/ranking';
import type { GameRecord } from './record';
import { messageOf, seatToMove } from './turns/turns';
import type { GameLinks, GameOf, Online, Player } from './types';

export interface Viewer {
  caller: Caller;
  /** Only the request that takes a seat is told its token. */
  newToken?: string;
}

/** Shows games with their high scores. */
export class Presenter {
  constructor(
    private readonly lists: ScoreLists,
    private readonly standings: Standings,
    private readonly now: () => Date,
  ) {}

  async show(game: GameRecord, viewer: Viewer): Promise<GameOf> {
    return present(game, viewer, await this.highScore(game, viewer), this.now());
  }

  private async highScore(game: GameRecord, { caller }: Viewer): Promise<HighScore | null> {
    const board = game.status === 'over' ? boardOf(game) : null;
    if (board === null) return null;
    const player = game.seats[0]?.player;
    const achievement = achievementOf(game);
    if (player) return this.standings.highScore(board, achievement, player, caller);
    const isCredited = achievement !== null && isStreak(game) && (await this.standings.isCredited(achievement));
    return this.lists.highScore(board, achievement, isCredited);
  }
}

/** All that a client may know of a game. Nothing else of a record leaves the server. */
export function present(game: GameRecord, viewer: Viewer, highScore: HighScore | null, now: Date): GameOf {
  const rules = rulesOf(game.kind);
  const playing = game.status === 'playing';
  const legalMoves = rules.legalMoves(game.state);
  const unrankedBecause = unrankedAt(game, now);
  return {
    id: game.id,
    kind: game.kind,
    status: game.status,
    version: game.version,
    message: messageOf(game),
    view: rules.view(game.state, game.status === 'over'),
    legalMoves: playing ? legalMoves : legalMoves && [],
    lastMoves: game.lastMoves,
    seatToMove: playing ? seatToMove(game) : null,
    players: playersOf(game),
    score: scoreOf(game),
    round: game.round,
    bestScore: game.bestScore,
    options: rules.options(game.setup, game.state),
    ranked: unrankedBecause === null,
    unrankedBecause,
    highScore,
    nextGameId: game.nextGameId,
    challenge: game.challenge?.id ?? null,
    online: onlineFor(game, viewer),
    links: linksOf(game),
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
  };
}

export function playersOf(game: GameRecord): Player[] {
  return game.seats.map((seat) => ({
    name: seat.name,
    playerId: seat.player?.id ?? null,
    bot: seat.bot,
    joined: !isFree(game, seat),
    outcome: seat.outcome,
    wins: seat.wins,
  }));
}

export function linksOf({ kind, id }: GameRecord): GameLinks {
  const path = `/v1/games/${kind}/${id}`;
  return {
    self: `${path}/state`,
    play: `${path}/${rulesOf(kind).verb}`,
    next: `${path}/next`,
    resign: `${path}/resign`,
    history: `${path}/history`,
    score: `${path}/score`,
    hint: `${path}/hint`,
    join: `${path}/join`,
    events: `${path}/events`,
  };
}

function onlineFor(game: GameRecord, { caller, newToken }: Viewer): Online | null {
  if (!game.online) return null;
  const seat = seatOf(game, newToken === undefined ? caller : { role: 'bearer', token: newToken });
  return {
    seat,
    token: newToken ?? null,
    joinCode: seat === null ? null : game.online.joinCode,
    secondsPerMove: game.online.secondsPerMove,
    deadline: deadlineOf(game)?.toISOString() ?? null,
  };
}
