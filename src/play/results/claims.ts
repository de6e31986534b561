import { at } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import { boardOfRatings } from '../../scores/boards';
import { isRemoved } from '../../store/listings';
import type { StoredPlayer } from '../../store/players';
import type { ResultStore } from '../../store/results';
import type { JoinedWrites } from '../../store/writes/joined';
import type { Achievement } from '../../store/writes/results';
import { revise, type GameRecord, type Games } from '../record';
import { takenBy } from '../turns/seats';
import { mayBeListed, statsOf } from './ending';
import { endingEvents } from './events';
import { achievementOf, isStreak, whyUnranked } from './ranking';

export interface Claimant {
  /** For the list of entries. */
  name: string;
  player: StoredPlayer | null;
}

export interface ClaimStores {
  games: Games;
  results: ResultStore;
}

/** Neither finishing such a game nor giving a name would get it entered. */
export function requireScoring({ kind, rules: { title, scoring }, seats }: GameRecord): void {
  if (scoring && seats.length === 1) return;
  const message = scoring ? whyUnranked('multiplayer') : phrase('score.noneInGame', { title });
  const board = boardOfRatings(kind);
  throw new Refusal('not-ranked', message, {
    detail: [message, `Two players who deal with "rated" or "match" are ranked on the board ${board}.`],
  });
}

/**
 * What entering a game changes: it goes onto its list, unless it is a member's, and a player is credited with it if it
 * was nobody's. Null if all of that has been done.
 */
export async function claim(
  stores: ClaimStores,
  game: GameRecord,
  { name, player }: Claimant,
  now: Date,
): Promise<{ changed: GameRecord; joined: JoinedWrites } | null> {
  const result = achievementOf(game) && (await stores.results.find(game.entryId));
  if (result && isRemoved(result)) {
    throw new Refusal('already-claimed', phrase('score.removed'), {
      detail: "A moderator removed this game's entry.",
    });
  }
  const isListed = result !== null && result.listPosition !== null;
  if (result && (result.playerId !== (player?.id ?? null) || (isListed && result.name !== name))) {
    throw new Refusal('already-claimed', phrase('score.claimed'), {
      detail: 'This score is on the leaderboard under another name. Play again for a new entry.',
    });
  }

  const seat = at(game.seats, 0);
  const isAdopted = player !== null && seat.player === null;
  const changed = revise(game, now, isAdopted ? { seats: game.seats.with(0, takenBy(seat, { player })) } : {});
  const needsEntry = !isListed && mayBeListed(changed);
  if (result && !needsEntry && !isAdopted) return null;

  const achievement = await claimable(stores.games, game);
  const joined: JoinedWrites = {};
  if (needsEntry || (player && !result)) {
    joined.result = { action: 'claim', achievement, name: needsEntry ? name : undefined, playerId: player?.id };
  }
  if (isAdopted) Object.assign(joined, { stats: statsOf(changed), events: endingEvents(changed) });
  return { changed, joined };
}

/** What a claim enters: the game's score, or that of the latest ranked round of its streak. */
export async function claimable(games: Games, game: GameRecord): Promise<Achievement> {
  if (game.unrankedBecause) {
    throw new Refusal('not-ranked', whyUnranked(game.unrankedBecause));
  }
  if (game.status !== 'over') throw new Refusal('game-not-over', phrase('score.gameNotOver'));
  const own = achievementOf(game);
  if (!own) {
    throw new Refusal('not-ranked', phrase('score.none'), {
      detail: 'To be entered, a game must be won where fewer turns are better, or else score above 0.',
    });
  }
  if (!isStreak(game)) return own;
  const latest = (await games.latestOfStreak(game.entryId)) ?? (await lastRoundLeft(games, game));
  return (latest.round > game.round ? achievementOf(latest) : null) ?? own;
}

/** For a streak whose latest round is gone, as it is when the player who entered that round has been deleted. */
async function lastRoundLeft(games: Games, round: GameRecord): Promise<GameRecord> {
  const next = round.nextGameId === null ? null : await games.read(round.nextGameId);
  return next?.entryId === round.entryId && achievementOf(next) ? lastRoundLeft(games, next) : round;
}
