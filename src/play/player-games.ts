import { pageByAge, type Page, type PageRequest, type Slice } from '../common/paging';
import { at, inRows } from '../kit/arrays';
import { ANONYMOUS } from '../people/caller';
import type { SeatStore } from '../store/seats';
import type { Advisers } from './advice/advisers';
import { listedStatusOf, unlessExpired, type ListedStatus, type LiveGames } from './live-games';
import { linksOf, optionsFor, type Presenter } from './present';
import { revise, type GameRecord, type Games } from './record';
import { boardOf, shownScore } from './results/ranking';
import { isAbandoned, isHeldBy, withoutNames, withSeatsErased } from './turns/deleted-players';
import { isInPlay, resign } from './turns/departures';
import { seatToMove } from './turns/turns';
import type { GameAddress, GameStatus, GameSummary, Player } from './types';

/** Kept small, as each resignation is a write of its own, which may end the game and store its results. */
const RESIGNED_AT_ONCE = 16;
const MAX_WAITING = 1000;

export interface GamesQuery extends PageRequest {
  status?: GameStatus;
  kind?: string;
  unfinished?: boolean;
}

/** The games in which a player has a seat. */
export class PlayerGames {
  constructor(
    private readonly kinds: string[],
    private readonly seats: SeatStore,
    private readonly games: Games,
    private readonly liveGames: LiveGames,
    private readonly presenter: Presenter,
    private readonly advisers: Advisers,
    private readonly now: () => Date,
  ) {}

  async page(playerId: string, { kind, ...query }: GamesQuery, language?: string): Promise<Page<GameSummary>> {
    const wanted = statusesFor(query);
    const kinds = kind === undefined ? this.kinds : [kind];
    const listed = (statuses: ListedStatus[], slice: Slice) =>
      this.seats.ofPlayer({ playerId, statuses, kinds }, slice);
    const page = await pageByAge('games', query, async (slice) => {
      // A game whose time has run out is stored as playing until it is next loaded, so those are loaded first.
      if (wanted.includes('over') && !wanted.includes('playing')) await this.load(await listed(['playing'], slice));
      return listed(wanted, slice);
    });
    const games = await this.load(page.items);
    // A game's status may have changed since it was listed, for example because loading it found its time run out.
    const current = games.flatMap((game) => (game && wanted.includes(listedStatusOf(game)) ? game : []));
    const items = current.map(async (game) => summaryOf(game, playerId, await this.presenter.players(game, language)));
    return { ...page, items: (await Promise.all(items)).flat() };
  }

  /** Takes whoever is being deleted out of these games. A game that has nobody else is deleted. */
  async leave(ids: string[]): Promise<void> {
    const found = (await Promise.all(ids.map((id) => this.games.readWithLeavers(id)))).filter((each) => each !== null);
    const abandoned = found.filter(({ game, leavers }) => isAbandoned(game, leavers));
    await this.games.delete(abandoned.map(({ game }) => game));
    const shared = found.filter((each) => !abandoned.includes(each));
    for (const some of inRows(shared, RESIGNED_AT_ONCE)) {
      await Promise.all(some.map(({ game, leavers }) => this.resignAndErase(game, leavers).catch(unlessExpired)));
    }
  }

  /** Takes a banned player out of the games that have not begun, which calls off their invitations. */
  async stopWaiting(playerId: string): Promise<void> {
    for (const address of await this.seats.ofPlayer(
      { playerId, statuses: ['waiting'] },
      { after: null, take: MAX_WAITING },
    )) {
      await this.liveGames
        .changeEvenUnserved(address, async (game, now) => {
          const seat = seatOfPlayer(game, playerId);
          if (game.status !== 'waiting' || seat < 0) return { answer: null };
          return { answer: null, changed: await this.advisers.playBots(game, resigned(game, seat, now), this.now) };
        })
        .catch(unlessExpired);
    }
  }

  private resignAndErase(address: GameAddress, leavers: string[]): Promise<null> {
    return this.liveGames.changeEvenUnserved(address, async (game, now) => {
      const seats = game.seats.flatMap((seat, index) => (isHeldBy(seat, leavers) ? index : []));
      if (seats.length === 0) return { answer: null };
      const given = seats.reduce((each, seat) => resigned(each, seat, now), game);
      const left = await this.advisers.playBots(game, given, this.now);
      return { answer: null, changed: revise(withSeatsErased(withoutNames(left, leavers), leavers), now) };
    });
  }

  private load(addresses: GameAddress[]): Promise<(GameRecord | null)[]> {
    return Promise.all(addresses.map((address) => this.liveGames.findIfKept(address)));
  }
}

export function seatOfPlayer({ seats }: GameRecord, playerId: string): number {
  return seats.findIndex(({ player }) => player?.id === playerId);
}

function resigned(game: GameRecord, seat: number, now: Date): GameRecord {
  return game.status !== 'over' && isInPlay(at(game.seats, seat)) ? resign(game, seat, now) : game;
}

function statusesFor({ status, unfinished }: GamesQuery): ListedStatus[] {
  const all: ListedStatus[] = ['waiting', 'playing', 'paused', 'over'];
  return all
    .filter((each) => status === undefined || status === (each === 'paused' ? 'over' : each))
    .filter((each) => unfinished === undefined || unfinished === (each !== 'over'));
}

export function summaryOf(game: GameRecord, playerId: string, players: Player[]): GameSummary | [] {
  const seat = seatOfPlayer(game, playerId);
  if (seat < 0) return [];
  const { id, kind, status, moveCount, online, unrankedBecause, createdAt } = game;
  return {
    id,
    kind,
    status,
    unfinished: listedStatusOf(game) !== 'over',
    moves: moveCount,
    yourTurn: status === 'playing' && (!online || seatToMove(game) === seat),
    outcome: game.seats[seat]?.outcome ?? null,
    score: shownScore(game),
    players,
    options: optionsFor(game, ANONYMOUS),
    online: online !== null,
    board: boardOf(game),
    unrankedBecause,
    challenge: game.challenge?.id ?? null,
    createdAt,
    links: linksOf(game),
  };
}
