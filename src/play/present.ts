import { rulesOf } from '../games/catalogue';
import type { HighScore } from '../scores/types';
import { scoreOf, unrankedAt } from './ranking';
import type { GameRecord } from './record';
import { seatToMove } from './turns';
import type { GameOf } from './types';

/** All that a client may know of a game. Nothing else of a record leaves the server. */
export function present(game: GameRecord, highScore: HighScore | null, now: Date): GameOf {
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
    players: game.seats.map(({ name, outcome, wins }) => ({ name, outcome, wins })),
    score: scoreOf(game),
    round: game.round,
    bestScore: game.bestScore,
    options: rules.options(game.setup, game.state),
    ranked: unrankedBecause === null,
    unrankedBecause,
    highScore,
    nextGameId: game.nextGameId,
    challenge: game.challenge?.id ?? null,
    links: {
      self: `${path}/state`,
      play: `${path}/${rules.verb}`,
      next: `${path}/next`,
      resign: `${path}/resign`,
      history: `${path}/history`,
      score: `${path}/score`,
    },
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
  };
}
