import { rulesOf } from '../../games/catalogue';
import { at } from '../../games/arrays';
import type { Outcome } from '../../games/rules';
import type { Dictionary } from '../../games/vocabulary';
import { invalidField, Refusal } from '../../refusal';
import { bestScoreWith, unrankedAt } from '../results/ranking';
import { revise, type Departure, type GameRecord, type MoveRecord } from '../record';

export const MAX_MOVES = 20_000;

export function seatToMove(game: GameRecord): number {
  return rulesOf(game.kind).seatToMove?.(game.state) ?? 0;
}

export function requireUnfinished(game: GameRecord): void {
  if (game.status === 'over') throw new Refusal('game-over', 'This game is over.', { remedy: { do: 'play-again' } });
}

/** `seat` is null in a plain game, where the caller plays every seat. */
export function requireTurn(game: GameRecord, seat: number | null): void {
  requireUnfinished(game);
  if (game.status === 'waiting') {
    throw new Refusal('waiting-for-players', 'The game begins when everyone has joined.', {
      detail: 'The game begins when every seat is taken. Pass on `online.joinCode`.',
    });
  }
  if (seat !== null && seat !== seatToMove(game)) {
    throw new Refusal('not-your-turn', 'It is not your turn yet.', {
      detail: `Wait for ${nameOf(game, seatToMove(game))} to move.`,
      remedy: { do: 'wait-for-turn' },
    });
  }
}

/** Plays for the seat to move, and adds the move to `lastMoves`. Null if the move only looks at the game. */
export function playMove(game: GameRecord, move: object, dictionary: Dictionary, now: Date): GameRecord | null {
  const rules = rulesOf(game.kind);
  const step = rules.play(game.state, move, dictionary);
  if (!step) return null;
  if (game.moveCount >= MAX_MOVES) {
    throw new Refusal('limit-reached', 'This game has had too many moves, so start a new one.', {
      detail: `A game has at most ${MAX_MOVES} moves.`,
      remedy: { do: 'resign-or-play-again' },
    });
  }

  const { state, result, message } = step;
  const version = game.version + 1;
  const seat = seatToMove(game);
  const played: MoveRecord = { version, seat, move: step.move ?? move, result, message, at: now.toISOString() };
  const moved = revise(game, now, {
    state,
    message,
    moveCount: game.moveCount + 1,
    turnStartedAt: played.at,
    lastMoves: [...game.lastMoves, played],
  });
  const outcomes = rules.outcomes(state);
  return outcomes ? finish(moved, (seat) => at(outcomes, seat)) : moved;
}

export function resign(game: GameRecord, seat: number, now: Date, how: Departure['how'] = 'gave up'): GameRecord {
  if (seat >= game.seats.length) throw invalidField('/seat', `\`seat\` must be from 0 to ${game.seats.length - 1}.`);
  if (at(game.seats, seat).bot) {
    throw new Refusal('illegal-move', 'Bots never give up.', {
      detail: `Seat ${seat} is a bot's, and bots never give up.`,
    });
  }
  if (at(game.seats, seat).outcome) {
    throw new Refusal('illegal-move', 'That player has given up already.', {
      detail: `Seat ${seat} has resigned already.`,
    });
  }
  if (game.seats.length === 1)
    return finish(revise(game, now, { message: withSummary(game, `You ${how}.`) }), () => 'lost');

  const seats = game.seats.with(seat, { ...at(game.seats, seat), outcome: 'lost' });
  const remaining = seats.flatMap(({ outcome }, other) => (outcome ? [] : other));
  if (remaining.length === 1) {
    const message = { seat, how, winner: at(remaining, 0) };
    return finish(revise(game, now, { seats, message }), () => 'won');
  }
  const state = rulesOf(game.kind).withdraw?.(game.state, seat) ?? game.state;
  const turnStartedAt = seat === seatToMove(game) ? now.toISOString() : game.turnStartedAt;
  return revise(game, now, { seats, state, turnStartedAt, message: { seat, how, winner: null } });
}

/** The game's last version before the next round. Leaving an unfinished game ends it. */
export function leave(game: GameRecord, now: Date): GameRecord {
  if (game.status === 'over') return revise(game, now);
  if (game.online) {
    throw new Refusal('game-not-over', 'Finish this game or give up before you play again.', {
      detail: 'An online game cannot be reset. Finish it, or resign first.',
    });
  }
  if (game.seats.length > 1)
    return finish(revise(game, now, { message: 'The game was reset, so it is a draw.' }), () => 'draw');
  return finish(revise(game, now, { message: withSummary(game, 'You started again.') }), () => 'lost');
}

/** Seats that have resigned keep their loss. */
function finish(game: GameRecord, outcomeOf: (seat: number) => Outcome): GameRecord {
  const seats = game.seats.map((seat, index) => {
    const outcome = seat.outcome ?? outcomeOf(index);
    return { ...seat, outcome, wins: seat.wins + (outcome === 'won' ? 1 : 0) };
  });
  const finished: GameRecord = { ...game, status: 'over', seats, endedAt: game.updatedAt };
  const unrankedBecause = unrankedAt(game, new Date(game.updatedAt));
  return { ...finished, unrankedBecause, bestScore: bestScoreWith(finished) };
}

function withSummary(game: GameRecord, opening: string): string {
  return `${opening} ${rulesOf(game.kind).summary?.(game.state) ?? ''}`.trim();
}

export function messageOf(game: GameRecord): string {
  if (typeof game.message === 'string') return game.message;
  const { seat, how, winner } = game.message;
  const departure = `${nameOf(game, seat)} ${how}`;
  if (winner !== null) return `${departure}, so ${nameOf(game, winner)} wins!`;
  return how === 'called the game off' ? `${departure}.` : `${departure}, and the others play on.`;
}

function nameOf(game: GameRecord, seat: number): string {
  const { name, bot } = at(game.seats, seat);
  return name ?? (bot ? `the ${bot} bot` : `Player ${seat + 1}`);
}
