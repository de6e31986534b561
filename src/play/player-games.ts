import { pageByAge, type Page, type PageRequest } from '../paging';
import { Refusal } from '../refusal';
import type { PlayerStore } from '../store/players';
import type { Advisers } from './advice/advisers';
import type { LiveGames } from './live-games';
import { linksOf, playersOf } from './present';
import { revise, type GameRecord } from './record';
import { scoreOf } from './results/ranking';
import { vacate, withoutPlayer } from './turns/seats';
import { resign, seatToMove } from './turns/turns';
import type { GameAddress, GameStatus, GameSummary } from './types';

export interface GamesQuery extends PageRequest {
  status?: GameStatus;
  kind?: string;
}

/** The games in which a player has a seat. */
export class PlayerGames {
  constructor(
    private readonly players: PlayerStore,
    private readonly liveGames: LiveGames,
    private readonly advisers: Advisers,
    private readonly now: () => Date,
  ) {}

  async page(playerId: string, { status, kind, ...request }: GamesQuery): Promise<Page<GameSummary>> {
    const page = await pageByAge('games', request, (slice) => this.players.games({ playerId, status, kind }, slice));
    const games = await Promise.all(page.items.map((address) => this.liveGames.find(address).catch(unlessExpired)));
    // A game may have changed since it was listed, not least by running out of time as it was loaded.
    const items = games.flatMap((game) =>
      game && (status ?? game.status) === game.status ? summaryOf(game, playerId) : [],
    );
    return { ...page, items };
  }

  /** For a player who is being deleted: they resign, and their name goes. */
  async remove(address: GameAddress, playerId: string): Promise<void> {
    const removal = this.liveGames.change(address, async (game, now) => {
      const seat = seatOfPlayer(game, playerId);
      if (seat < 0) return { answer: null };
      const left = await this.advisers.playBots(game, resigned(game, seat, now), this.now);
      // In a game that is not online, all the names are ones that this player typed.
      const seats = left.seats.map((each) =>
        each.player?.id === playerId || (!game.online && !each.bot) ? withoutPlayer(each) : each,
      );
      return { answer: null, changed: revise(left, now, { seats }) };
    });
    await removal.catch(unlessExpired);
  }
}

function seatOfPlayer({ seats }: GameRecord, playerId: string): number {
  return seats.findIndex(({ player }) => player?.id === playerId);
}

/** Online the player gives up their own seat. Otherwise nobody could move again, so every person's seat is given up. */
function resigned(game: GameRecord, own: number, now: Date): GameRecord {
  if (game.status === 'waiting') return vacate(game, own, now);
  const seats = game.online ? [own] : game.seats.flatMap(({ bot }, seat) => (bot ? [] : seat));
  return seats.reduce(
    (each, seat) => (each.status === 'over' || each.seats[seat]?.outcome ? each : resign(each, seat, now)),
    game,
  );
}

function summaryOf(game: GameRecord, playerId: string): GameSummary[] {
  const seat = seatOfPlayer(game, playerId);
  if (seat < 0) return [];
  const { id, kind, status, createdAt } = game;
  const yourTurn = status === 'playing' && (!game.online || seatToMove(game) === seat);
  const outcome = game.seats[seat]?.outcome ?? null;
  const [score, players, challenge] = [scoreOf(game), playersOf(game), game.challenge?.id ?? null];
  return [{ id, kind, status, yourTurn, outcome, score, players, challenge, createdAt, links: linksOf(game) }];
}

function unlessExpired(error: unknown): null {
  if (error instanceof Refusal && error.code === 'not-found') return null;
  throw error;
}
