import { rulesOf } from '../games/catalogue';
import type { Caller } from '../people/caller';
import type { Leaderboards } from '../scores/leaderboards';
import type { HighScore } from '../scores/types';
import { deadlineOf } from './turns/clock';
import { isFree, seatOf } from './turns/seats';
import { achievementOf, boardOf, scoreOf, unrankedAt } from './results/ranking';
import type { GameRecord } from './record';
import { seatToMove } from './turns/turns';
import type { GameOf, Online } from './types';

export interface Viewer {
  caller: Caller;
  /** Only the request that takes a seat is told its token. */
  newToken?: string;
}

/** Shows games with their high scores. */
export class Presenter {
  constructor(
    private readonly leaderboards: Leaderboards,
    private readonly now: () => Date,
  ) {}

  async show(game: GameRecord, viewer: Viewer): Promise<GameOf> {
    const board = game.status === 'over' ? boardOf(game) : null;
    const highScore = board === null ? null : await this.leaderboards.highScore(board, achievementOf(game));
    return present(game, viewer, highScore, this.now());
  }
}

/** All that a client may know of a game. Nothing else of a record leaves the server. */
export function present(game: GameRecord, viewer: Viewer, highScore: HighScore | null, now: Date): GameOf {
  const rules = rulesOf(game.kind);
  const playing = game.status === 'playing';
  const legalMoves = rules.legalMoves(game.state);
  const unrankedBecause = unrankedAt(game, now);
  const path = `/v1/games/${game.kind}/${game.id}`;
  return {
    id: game.id,
    kind: game.kind,
    status: game.status,
    version: game.version,
    message: game.message,
    view: rules.view(game.state, game.status === 'over'),
    legalMoves: playing ? legalMoves : legalMoves && [],
    lastMoves: game.lastMoves,
    seatToMove: playing ? seatToMove(game) : null,
    players: game.seats.map((seat) => ({
      name: seat.name,
      bot: seat.bot,
      joined: !isFree(game, seat),
      outcome: seat.outcome,
      wins: seat.wins,
    })),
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
    links: {
      self: `${path}/state`,
      play: `${path}/${rules.verb}`,
      next: `${path}/next`,
      resign: `${path}/resign`,
      history: `${path}/history`,
      score: `${path}/score`,
      hint: `${path}/hint`,
      join: `${path}/join`,
      events: `${path}/events`,
    },
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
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
