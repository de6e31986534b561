import { at } from '../games/arrays';
import { pageByAge, type Page, type PageRequest, type Slice } from '../paging';
import type { SeatStore } from '../store/seats';
import type { Advisers } from './advice/advisers';
import { unlessExpired, type LiveGames } from './live-games';
import { linksOf, type Presenter } from './present';
import { revise, type GameRecord } from './record';
import { shownScore } from './results/ranking';
import { isInPlay, resign } from './turns/departures';
import { creatorOf, isUntaken, withoutPlayer } from './turns/seats';
import { seatToMove } from './turns/turns';
import type { GameAddress, GameStatus, GameSummary, Player } from './types';

export interface GamesQuery extends PageRequest {
  status?: GameStatus;
  kind?: string;
}

/** The games in which a player has a seat. */
export class PlayerGames {
  constructor(
    private readonly seats: SeatStore,
    private readonly liveGames: LiveGames,
    private readonly presenter: Presenter,
    private readonly advisers: Advisers,
    private readonly now: () => Date,
  ) {}

  async page(playerId: string, { status, kind, ...request }: GamesQuery): Promise<Page<GameSummary>> {
    const listed = (wanted: GameStatus | undefined, slice: Slice) =>
      this.seats.ofPlayer({ playerId, status: wanted, kind }, slice);
    const page = await pageByAge('games', request, async (slice) => {
      // A game whose time has run out is listed as playing for a moment, until someone looks at it.
      if (status === 'over') await this.load(await listed('playing', slice));
      return listed(status, slice);
    });
    const games = await this.load(page.items);
    // A game may have changed since it was listed, not least by running out of time as it was loaded.
    const current = games.flatMap((game) => (game && (status ?? game.status) === game.status ? game : []));
    const items = current.map(async (game) => summaryOf(game, playerId, await this.presenter.players(game)));
    return { ...page, items: (await Promise.all(items)).flat() };
  }

  /** For a player who is being deleted: they resign, and their name goes. */
  async remove(address: GameAddress, playerId: string): Promise<void> {
    const removal = this.liveGames.change(address, async (game, now) => {
      const seat = seatOfPlayer(game, playerId);
      if (seat < 0) return { answer: null };
      const left = await this.advisers.playBots(game, resigned(game, seat, now), this.now);
      // The creator typed the names of the seats that nobody holds, and they may be those of classmates.
      const isCreator = seat === creatorOf(game);
      const seats = left.seats.map((each) => {
        if (each.player?.id === playerId) return withoutPlayer(each);
        return isCreator && isUntaken(each) ? { ...each, name: null } : each;
      });
      return { answer: null, changed: revise(left, now, { seats }) };
    });
    await removal.catch(unlessExpired);
  }

  private load(addresses: GameAddress[]): Promise<(GameRecord | null)[]> {
    return Promise.all(addresses.map((address) => this.liveGames.findIfKept(address)));
  }
}

function seatOfPlayer({ seats }: GameRecord, playerId: string): number {
  return seats.findIndex(({ player }) => player?.id === playerId);
}

/** Online the player gives up their own seat. Otherwise nobody could move again, so every person's seat is given up. */
function resigned(game: GameRecord, own: number, now: Date): GameRecord {
  const seats = game.online ? [own] : game.seats.flatMap(({ bot }, seat) => (bot ? [] : seat));
  return seats.reduce(
    (each, seat) => (each.status === 'over' || !isInPlay(at(each.seats, seat)) ? each : resign(each, seat, now)),
    game,
  );
}

function summaryOf(game: GameRecord, playerId: string, players: Player[]): GameSummary[] {
  const seat = seatOfPlayer(game, playerId);
  if (seat < 0) return [];
  const { id, kind, status, createdAt } = game;
  const yourTurn = status === 'playing' && (!game.online || seatToMove(game) === seat);
  const outcome = game.seats[seat]?.outcome ?? null;
  const [score, challenge] = [shownScore(game), game.challenge?.id ?? null];
  return [{ id, kind, status, yourTurn, outcome, score, players, challenge, createdAt, links: linksOf(game) }];
}
