import { at } from '../../kit/arrays';
import { phrase, type Message, type Phrase } from '../../kit/message';
import { Random } from '../../kit/random';
import { Refusal } from '../../kit/refusal';
import { MAX_MOVES, type Outcome } from '../../kit/rules';
import type { Dictionary } from '../../kit/vocabulary';
import { awaitedSeats, isAgreedRematch, revise, type GameRecord, type MoveRecord } from '../record';
import { bestScoreWith, unrankedAt, withTimeOfScore } from '../results/ranking';
import { labelsOf } from './messages';

export function seatToMove(game: GameRecord): number {
  return game.rules.seatToMove(game.state);
}

export function requireUnfinished(game: GameRecord): void {
  if (game.status === 'over') throw new Refusal('game-over', phrase('game.over'), { remedy: { do: 'play-again' } });
}

/** `seat` is null in a plain game, where the caller plays every seat. */
export function requireTurn(game: GameRecord, seat: number | null): void {
  requireUnfinished(game);
  if (game.status === 'waiting') throw notBegun(game);
  if (seat !== null && seat !== seatToMove(game)) {
    throw new Refusal('not-your-turn', phrase('turn.notYours'), {
      detail: `Wait for ${at(labelsOf(game.seats), seatToMove(game))} to move.`,
      remedy: { do: 'wait-for-turn' },
    });
  }
}

function notBegun(game: GameRecord): Refusal {
  const { online } = game;
  const waiting = (message: Phrase, detail: string) => new Refusal('waiting-for-players', message, { detail });
  if (online?.pool) {
    return waiting(phrase('turn.awaitsOpponent'), 'The game begins when another player asks for a match.');
  }
  if (isAgreedRematch(game) && awaitedSeats(game).length > 0) {
    return waiting(phrase('turn.awaitsRematch'), 'The game begins when each player has asked for the next round.');
  }
  return waiting(phrase('turn.awaitsPlayers'), 'The game begins when every seat is taken. Pass on `online.joinCode`.');
}

/** Plays for the seat to move. The move follows `earlier` in `lastMoves`. Null if the move only looks at the game. */
export function playMove(
  game: GameRecord,
  move: object,
  dictionary: Dictionary,
  now: Date,
  earlier: MoveRecord[] = [],
): GameRecord | null {
  const { rules } = game;
  const random = new Random(`play ${game.round} ${game.moveCount} ${game.seed}`);
  const step = rules.play(game.state, move, { random, dictionary });
  if (!step) return null;
  if (game.moveCount >= MAX_MOVES) {
    throw new Refusal('limit-reached', phrase('game.tooLong'), {
      detail: `A game has at most ${MAX_MOVES} moves.`,
      remedy: { do: 'resign-or-play-again' },
    });
  }

  const { state, result = {}, message } = step;
  const version = game.version + 1;
  const seat = seatToMove(game);
  const played: MoveRecord = { version, seat, move: step.move ?? move, result, message, at: now.toISOString() };
  const moved = revise(game, now, {
    state,
    message,
    online: game.online && { ...game.online, unmovedSeats: game.online.unmovedSeats.filter((other) => other !== seat) },
    moveCount: game.moveCount + 1,
    turnStartedAt: played.at,
    lastMoves: [...earlier, played],
  });
  return endedIfDecided(withTimeOfScore(game, moved));
}

/** Besides a move, a deal or a seat's leaving may decide a game. */
export function endedIfDecided(game: GameRecord): GameRecord {
  const outcomes = game.status === 'playing' ? game.rules.outcomes(game.state) : null;
  return outcomes ? finish(game, (seat) => at(outcomes, seat)) : game;
}

/** Ends a game without a result. */
export function callOff(game: GameRecord, message: Phrase, now: Date): GameRecord {
  const seats = game.seats.map((seat) => ({ ...seat, outcome: null }));
  return finish(revise(game, now, { message, seats }), () => null);
}

/** The game's last version before the next round. Leaving an unfinished game ends it. */
export function endForNextRound(game: GameRecord, now: Date): GameRecord {
  if (game.status === 'over') return revise(game, now);
  if (game.online) {
    throw new Refusal('game-not-over', phrase('game.notOver'), {
      detail: 'An online game cannot be reset. Finish it, or resign first.',
    });
  }
  if (game.seats.length > 1) return finish(revise(game, now, { message: phrase('game.reset') }), () => 'draw');
  return finish(revise(game, now, { message: withSummary(game, phrase('game.restarted')) }), () => 'lost');
}

/** Seats that have resigned keep their loss. */
export function finish(game: GameRecord, outcomeOf: (seat: number) => Outcome | null): GameRecord {
  const seats = game.seats.map((seat, index) => {
    const outcome = seat.sitsOut ? null : (seat.outcome ?? outcomeOf(index));
    return { ...seat, outcome, wins: seat.wins + (outcome === 'won' ? 1 : 0) };
  });
  const finished: GameRecord = { ...game, status: 'over', seats, endedAt: game.updatedAt };
  const unrankedBecause = unrankedAt(game, new Date(game.updatedAt));
  return { ...finished, unrankedBecause, bestScore: bestScoreWith(finished) };
}

export function withSummary(game: GameRecord, opening: Phrase): Message {
  const summary = game.rules.summary?.(game.state);
  return summary ? [opening, summary] : opening;
}
