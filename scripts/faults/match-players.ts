import { randomInt } from 'node:crypto';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import { get, post, withNewKey, type Request } from '../http';
import type { Client } from './client';
import type { Person } from './roster';

const NEW_GAME = '/v1/games/tic-tac-toe/new';

/** With a long clock, so that no game runs out of time during a fault. */
export function matchRequest({ credential }: Person): Request {
  return post(NEW_GAME, { match: true, secondsPerMove: 600 }, credential);
}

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
    const game = await this.client.sendWithRetries<GameOf>(post(links.play, move, withNewKey(credential)));
    this.moves.push(...game.lastMoves);
    return game;
  }

  private resign(credential: Person['credential']): Promise<GameOf> {
    return this.client.sendWithRetries(post(this.game.links.resign, {}, withNewKey(credential)));
  }
}

/** All ask for an opponent at once. They must be an even number, and the only ones of their group who are looking. */
export async function pairOff(client: Client, people: Person[]): Promise<Match[]> {
  const asking = people.map(matchRequest);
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

/** A rated game in which both have moved, as only then can it be lost on time. The host is to move. */
export async function beginTimedGame(client: Client, host: Person, guest: Person, secondsPerMove: number) {
  const options = { online: true, rated: true, secondsPerMove };
  const { links, online } = await client.sendWithRetries<GameOf>(post(NEW_GAME, options, host.credential));
  await client.sendWithRetries(post(links.join, { code: online?.joinCode }, guest.credential));
  for (const [col, { credential }] of [host, guest].entries()) {
    await client.sendWithRetries(post(links.play, { row: 0, col }, credential));
  }
  return links;
}
