import { Refusal } from '../../refusal';
import type { ScoreStore } from '../../store/scores';
import type { Achievement } from '../../store/writes/scores';
import { achievementOf, UNRANKED } from './ranking';
import type { GameRecord, Games } from '../record';

/** Whether the game is on its leaderboard under this name already. Throws if it is there under another. */
export async function isClaimedAs(scores: ScoreStore, game: GameRecord, name: string): Promise<boolean> {
  const entry = achievementOf(game) && (await scores.find(game.entryId));
  if (!entry) return false;
  if (entry.position === null) {
    throw new Refusal('already-claimed', 'This score was taken off the leaderboard.', {
      detail: "A moderator removed this game's entry.",
    });
  }
  if (entry.name === name) return true;
  throw new Refusal('already-claimed', 'This score is on the leaderboard under another name.', {
    detail: 'This score is on the leaderboard under another name. Play again for a new entry.',
  });
}

/** What a claim enters: the game's score, or that of the latest ranked round of its streak. */
export async function claimable(games: Games, game: GameRecord): Promise<Achievement> {
  if (game.status !== 'over') throw new Refusal('game-not-over', 'Finish the game first, then enter your name.');
  if (game.unrankedBecause) {
    throw new Refusal('not-ranked', `This game is not ranked: ${UNRANKED[game.unrankedBecause]}.`);
  }
  let best = achievementOf(game);
  if (!best) {
    throw new Refusal('not-ranked', 'This game has no score to put on the leaderboard.', {
      detail: 'To be entered, a game must be won where fewer turns are better, or else score above 0.',
    });
  }
  for (
    let round = await roundAfter(games, game);
    round?.entryId === game.entryId;
    round = await roundAfter(games, round)
  ) {
    best = achievementOf(round) ?? best;
  }
  return best;
}

async function roundAfter(games: Games, { nextGameId }: GameRecord): Promise<GameRecord | null> {
  return nextGameId === null ? null : games.read(nextGameId);
}
