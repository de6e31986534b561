// Which game a tile opens, and what follows a game that is left.
import { nullIf } from '../api/errors';
import * as games from '../api/games';
import { recentGames, unfinishedGames } from '../api/players';
import type { About, Address, Game, Kind, Schemas } from '../api/types';
import { usualList } from '../api/word-lists';
import type { NewGame } from '../boards/board';
import { language } from '../language';
import { currentPlayer } from '../player/session';
import { currentVisit, dropGames, isGuests } from '../player/visit';
import { isResultUnseen } from './results-seen';
import { isCalledOff, isWatching } from './seats';
import { hasScoreAtStake, isUnderWay } from './series';

/** Bots fill the other seats, so that a child alone can play at once. */
export function defaultSetup({ minPlayers, bots }: About): NewGame<Kind> {
  return { players: Array.from({ length: minPlayers }, (_, seat) => (seat === 0 || !bots ? {} : { bot: 'easy' })) };
}

/** Whether an unfinished game has something in it to lose: moves, a streak, an opponent or an only try. */
export function isWorthResuming(game: Schemas['GameSummary']): boolean {
  const { online, moves, score, challenge, unrankedBecause } = game;
  return online || moves > 0 || Boolean(score) || (challenge !== null && unrankedBecause === null);
}

/** The last game if it is unfinished, or else an earlier one that is. Failing that, the next round keeps the options. */
export async function resumeOrDeal(about: About): Promise<Game> {
  const [lastOwn, open] = await ownGames(about.kind);
  const found = await playable(lastOwn);
  const last = found && isOfEarlierLanguage(found) ? null : found;
  if (last && (isUnderWay(last) || isResultUnseen(last))) return last;
  const earlier = await playable(open.find(({ id }) => id !== lastOwn?.id));
  if (earlier && isUnderWay(earlier)) return earlier;
  // The series is refused if its player has been deleted.
  const following = last && !last.online ? await games.next(last).catch(nullIf(401, 403, 404)) : null;
  return following ?? dealInLanguage(about.kind, defaultSetup(about));
}

export async function dealInLanguage(kind: Kind, setup: NewGame<Kind>): Promise<Game> {
  const { wordList, preset } = setup as NewGame<'word-search'>;
  const needsList = (kind === 'hangman' || kind === 'word-search') && !wordList && !preset;
  return games.deal(kind, needsList ? { ...setup, wordList: await usualList(kind) } : setup);
}

/** A word game with nothing in it to lose, whose words came with a language that the page no longer speaks. */
function isOfEarlierLanguage(game: Game): boolean {
  const { wordList, language: spoken = language.tag } = game.options as { wordList?: string | null; language?: string };
  const isUsual = /^(everything|default)/.test(wordList ?? '');
  const hasProgress = isUnderWay(game) && (game.lastMoves.length > 0 || Boolean(game.score));
  return isUsual && !hasProgress && !spoken.startsWith(language.tag);
}

/** The last game of a kind, and those that are open. */
async function ownGames(kind: Kind): Promise<[Address | undefined, Address[]]> {
  if (!currentPlayer()) {
    const played = currentVisit().games.filter((game) => game.kind === kind);
    return [played[0], played.filter((game) => game.isWorthResuming)];
  }
  const [recent, unfinished] = await Promise.all([recentGames(kind), unfinishedGames(kind)]);
  const isFreePlay = (game: Schemas['GameSummary']) => game.challenge === null && !isCalledOff(game);
  return [recent.find(isFreePlay), unfinished.filter(isFreePlay).filter(isWorthResuming)];
}

/** The latest round of the game's series, unless the game has a result to show first. Null if it is gone. */
async function playable(address: Address | undefined): Promise<Game | null> {
  const found = address ? await games.read(address).catch(nullIf(404)) : null;
  if (address && !found) dropGames([address.id]);
  const game = found && (isResultUnseen(found) ? found : await games.latestRound(found));
  return game && !isWatching(game) ? game : null;
}

/** Ends a game that is being left with a score, as only a finished game's can be saved. */
export async function keepScore(game: Game): Promise<void> {
  if (game.status === 'playing' && hasScoreAtStake(game) && !isWatching(game)) await giveUp(game);
}

/** It may have ended meanwhile, on the clock or in another tab. */
export async function giveUp(game: Game): Promise<void> {
  await games.resign(game).catch(nullIf(409));
}

/**
 * A player who goes on with a game that was nobody's, such as one from a link, has the new round as their own. A streak
 * stays nobody's, as its score may be someone else's.
 */
export async function nextRound(game: Game): Promise<Game> {
  await keepScore(game);
  const [following, player] = [await games.next(game), currentPlayer()];
  const own =
    player && isGuests(following) && !following.score
      ? await games.adopt(following, player.token).catch(nullIf(409))
      : null;
  return own ?? following;
}
