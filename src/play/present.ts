import { isRandomId } from '../common/secrets';
import { at } from '../kit/arrays';
import type { Cell, Rules } from '../kit/rules';
import { DEFAULT_LIST } from '../kit/vocabulary';
import { ANONYMOUS, type Caller } from '../people/caller';
import { may } from '../people/rights';
import type { HighScores } from '../scores/high-score';
import type { HighScore } from '../scores/types';
import type { SeatStore } from '../store/seats';
import { inLanguage, say } from '../text/say';
import { isDefaultListId } from '../words/default-lists';
import type { GameRecord, MoveRecord } from './record';
import { achievementOf, boardOf, isTimeUp, shownScore, unrankedAt } from './results/ranking';
import { shareOf } from './results/share';
import { closeOf, deadlineOf } from './turns/clock';
import { labelsOf, Narrator } from './turns/messages';
import { creatorOf, isFree, isInvited, playsEverySeat, seatOf } from './turns/seats';
import { seatToMove } from './turns/turns';
import type { GameLinks, GameOf, GridCell, Online, PlayedMove, Player } from './types';

export interface Viewer {
  caller: Caller;
  /** Only the request that takes a seat is told its token. */
  newToken?: string;
}

/** What a finished game did to the leaderboards and the ratings. */
export interface Results {
  highScore: HighScore | null;
  /** By seat. */
  ratingChanges: (number | null)[];
}

export const NO_RESULTS: Results = { highScore: null, ratingChanges: [] };

/** Shows games with their results. */
export class Presenter {
  constructor(
    private readonly highScores: HighScores,
    private readonly seats: SeatStore,
    private readonly now: () => Date,
  ) {}

  async show(game: GameRecord, viewer: Viewer): Promise<GameOf> {
    const results =
      game.status === 'over'
        ? { highScore: await this.highScore(game, viewer), ratingChanges: await this.ratingChanges(game) }
        : NO_RESULTS;
    return inLanguage(viewer.caller.language, () => present(game, viewer, results, this.now()));
  }

  async players(game: GameRecord, language?: string): Promise<Player[]> {
    const labels = inLanguage(language, () => labelsOf(game.seats));
    return playersOf(game, labels, game.status === 'over' ? await this.ratingChanges(game) : []);
  }

  private async ratingChanges({ id, online, seats }: GameRecord): Promise<Results['ratingChanges']> {
    const rows = online?.rated ? await this.seats.inGame(id) : [];
    return seats.map(({ player }) => rows.find(({ playerId }) => playerId === player?.id)?.ratingChange ?? null);
  }

  async highScore(game: GameRecord, { caller }: Viewer): Promise<HighScore | null> {
    const board = boardOf(game);
    if (board === null) return null;
    const player = game.seats[0]?.player;
    const achievement = achievementOf(game);
    if (player) return this.highScores.inStandings(board, achievement, player, caller);
    return this.highScores.onList(board, achievement, caller);
  }
}

/** All that a client may know of a game. Nothing else of a record leaves the server. */
export function present(game: GameRecord, viewer: Viewer, { highScore, ratingChanges }: Results, now: Date): GameOf {
  const narrator = narratorFor(game, viewer);
  const { rules } = game;
  const playing = game.status === 'playing';
  const seat = viewpointOf(game, viewer);
  const view = rules.view(game.state, { seat, over: game.status === 'over' });
  const legalMoves = rules.legalMoves(game.state);
  const showsMoves = playing && (rules.showsLegalMoves === true || seat === seatToMove(game));
  const unrankedBecause = unrankedAt(game, now);
  return {
    id: game.id,
    kind: game.kind,
    status: game.status,
    version: game.version,
    message: narrator.message(),
    view,
    ...(rules.schemas && { grid: gridOf(rules, view) }),
    legalMoves: showsMoves ? legalMoves : legalMoves && [],
    lastMoves: showMoves(game, game.lastMoves, narrator.labels),
    seatToMove: playing ? seatToMove(game) : null,
    players: playersOf(game, narrator.labels, ratingChanges),
    score: shownScore(game),
    round: game.round,
    bestScore: game.bestScore,
    options: optionsFor(game, viewer.caller),
    ranked: unrankedBecause === null,
    unrankedBecause,
    highScore,
    nextGameId: game.nextGameId,
    challenge: game.challenge?.id ?? null,
    daily: game.challenge?.date ?? null,
    closesAt: (game.challenge?.live && closeOf(game)?.toISOString()) ?? null,
    timeUp: isTimeUp(game),
    share: shareOf(game),
    online: onlineFor(game, viewer),
    links: linksOf(game),
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
  };
}

function gridOf(rules: Rules, view: object): GridCell[][] | null {
  const shown = ({ text, label, move = null }: Cell<object>) => ({ text, label: label ? say(label) : null, move });
  return rules.grid?.(view).map((row) => row.map(shown)) ?? null;
}

/** The seat whose secrets the viewer may see. Where people share a screen, it is that of the person to move. */
function viewpointOf(game: GameRecord, viewer: Viewer): number | null {
  if (!playsEverySeat(game, viewer.caller)) {
    const seat = seatShownTo(game, viewer);
    // Before the start a hand may yet become another's: a seat can be left, and a match is dealt again.
    const mayChangeHands = game.status === 'waiting' && (seat !== creatorOf(game) || game.online?.pool);
    return mayChangeHands ? null : seat;
  }
  const isPersonToMove = game.status === 'playing' && !at(game.seats, seatToMove(game)).bot;
  return isPersonToMove ? seatToMove(game) : creatorOf(game);
}

/** The id of an uploaded list would let a challenge's players deal themselves its answers. */
export function optionsFor({ rules, setup, state, round, challenge, defaultList }: GameRecord, caller: Caller): object {
  const options = rules.options(setup, state);
  const named = rules.wordList?.(setup, round) ?? '';
  const id = named === DEFAULT_LIST && !isDefaultListId(defaultList) ? defaultList : named;
  const isHidden = challenge && isRandomId(id) && !may(caller, "see a challenge's list", challenge);
  return isHidden || id !== named ? { ...options, wordList: isHidden ? null : id } : options;
}

function narratorFor(game: GameRecord, viewer: Viewer, labels?: string[]): Narrator {
  const own = seatShownTo(game, viewer);
  const playsAll = playsEverySeat(game, viewer.caller);
  return new Narrator(game, (seat) => (playsAll ? !game.seats[seat]?.bot : seat === own), labels);
}

/** A move is a record, and reads the same to everyone. */
export function showMoves(game: GameRecord, moves: MoveRecord[], labels?: string[]): PlayedMove<object, object>[] {
  const narrator = narratorFor(game, { caller: ANONYMOUS }, labels);
  return moves.map((move) => ({ ...move, message: narrator.say(move.message) }));
}

function playersOf(game: GameRecord, labels: string[], ratingChanges: Results['ratingChanges']): Player[] {
  return game.seats.map((seat, index) => ({
    name: seat.name,
    label: at(labels, index),
    playerId: seat.player?.id ?? null,
    bot: seat.bot,
    joined: !isFree(game, seat) && !isInvited(game, seat),
    ready: seat.ready && !isFree(game, seat),
    sitsOut: seat.sitsOut,
    outcome: seat.outcome,
    wins: seat.wins,
    rating: seat.rating && Math.round(seat.rating.rating),
    ratingChange: ratingChanges[index] ?? null,
  }));
}

export function linksOf({ kind, rules, id }: GameRecord): GameLinks {
  const path = `/v1/games/${kind}/${id}`;
  return {
    self: `${path}/state`,
    play: `${path}/${rules.verb}`,
    next: `${path}/next`,
    resign: `${path}/resign`,
    history: `${path}/history`,
    score: `${path}/score`,
    hint: `${path}/hint`,
    join: `${path}/join`,
    events: `${path}/events`,
  };
}

function seatShownTo(game: GameRecord, { caller, newToken }: Viewer): number | null {
  return game.online && seatOf(game, newToken === undefined ? caller : { role: 'bearer', token: newToken });
}

function onlineFor(game: GameRecord, viewer: Viewer): Online | null {
  if (!game.online) return null;
  const { joinCode, secondsPerMove, rated, rematch, pool } = game.online;
  const seat = seatShownTo(game, viewer);
  return {
    seat,
    token: viewer.newToken ?? null,
    joinCode: seat === null || pool !== null ? null : joinCode,
    secondsPerMove,
    deadline: deadlineOf(game)?.toISOString() ?? null,
    rated,
    rematch,
    matched: pool !== null,
  };
}
