import { randomInt, randomUUID } from 'node:crypto';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import type { Client } from './client';
import { get, post } from '../http';
import type { Person } from './roster';

/** A long clock, so that no game runs out of time during a fault. */
const MATCH = { match: true, secondsPerMove: 600 };

/** One rated game of tic-tac-toe, with all that was acknowledged to its two players. */
export class Match {
  readonly moves: GameOf['lastMoves'] = [];

  constructor(
    private readonly client: Client,
    public game: GameOf,
    /** By seat. */
    readonly people: Person[],
  ) {}

  /** Random moves give wins, losses and draws. Until both have moved, resigning would call the game off. */
  async playOut(): Promise<void> {
    while (this.game.status !== 'over') {
      const { version } = this.game;
      const { credential } = at(this.people, this.game.seatToMove ?? 0);
      const resigns = this.moves.length >= 2 && randomInt(12) === 0;
      this.game = await (resigns ? this.resign(credential) : this.move(credential));
      if (this.game.version !== version + 1) {
        throw new Error(`One change took a match from version ${version} to ${this.game.version}`);
      }
    }
  }

  private async move(credential: Person['credential']): Promise<GameOf> {
    const { links, legalMoves } = this.game;
    const move = at(legalMoves ?? [], randomInt(legalMoves?.length ?? 0));
    const headers = { ...credential, 'idempotency-key': randomUUID() };
    const game = await this.client.sendWithRetries<GameOf>(post(links.play, move, headers));
    this.moves.push(...game.lastMoves);
    return game;
  }

  private resign(credential: Person['credential']): Promise<GameOf> {
    const headers = { ...credential, 'idempotency-key': randomUUID() };
    return this.client.sendWithRetries(post(this.game.links.resign, {}, headers));
  }
}

/** An even number of players of one pool, in which nobody else looks for a game, all ask for an opponent at once. */
export async function pairOff(client: Client, people: Person[]): Promise<Match[]> {
  const asking = people.map(({ credential }) => post('/v1/games/tic-tac-toe/new', MATCH, credential));
  const given = await Promise.all(asking.map((request) => client.sendWithRetries<GameOf>(request)));
  const matches = [...new Set(given.map(({ links }) => links.self))].map(async (path) => {
    const game = await client.sendWithRetries<GameOf>(get(path));
    const told = people.filter((_, index) => at(given, index).id === game.id);
    const seated = game.players.flatMap(({ playerId }) => told.find(({ id }) => id === playerId) ?? []);
    if (game.status !== 'playing' || told.length !== 2 || seated.length !== 2) {
      throw new Error(
        `A match is ${game.status}: ${told.length} players were given it, and ${seated.length} sit in it`,
      );
    }
    return new Match(client, game, seated);
  });
  return Promise.all(matches);
}
