import type { SimonButton, SimonTypes } from '../../src/games/simon/types';
import { at } from '../../src/kit/arrays';
import type { GameOf } from '../../src/play/types';
import { post, put, withNewKey, type Headers } from '../http';
import type { Client } from './client';

export type SimonGame = GameOf<SimonTypes>;

/**
 * Plays one game and remembers all that was acknowledged. Simon suits this: it is soon ranked, and it accepts any
 * button, so a move that is applied twice shows in the history instead of being refused.
 */
export class SimonPlayer {
  readonly moves: SimonGame['lastMoves'] = [];
  claimedAs: string | null = null;

  constructor(
    private readonly client: Client,
    public game: SimonGame,
    private readonly credential: Headers,
  ) {}

  static async deal(client: Client, credential: Headers = {}, options: object = {}): Promise<SimonPlayer> {
    const game = await client.sendWithRetries<SimonGame>(post('/v1/games/simon/new', options, credential));
    return new SimonPlayer(client, game, credential);
  }

  /** The changes that were asked for and granted, each of which must add exactly 1 to the version. */
  get changes(): number {
    return this.moves.length + (this.claimedAs === null ? 0 : 1);
  }

  pressRight(): Promise<void> {
    return this.press(this.rightButton());
  }

  async reach(score: number): Promise<void> {
    while (this.game.view.sequence.length <= score) await this.pressRight();
  }

  async finishWith(score: number): Promise<void> {
    await this.reach(score);
    await this.press(this.rightButton() === 'red' ? 'blue' : 'red');
  }

  async claim(name: string): Promise<void> {
    this.game = await this.client.sendWithRetries(put(this.game.links.score, { name }));
    this.claimedAs = name;
    this.checkVersion();
  }

  private rightButton(): SimonButton {
    return at(this.game.view.sequence, this.game.view.entered);
  }

  private async press(button: SimonButton): Promise<void> {
    const request = post(this.game.links.play, { buttons: [button] }, withNewKey(this.credential));
    this.game = await this.client.sendWithRetries(request);
    this.moves.push(at(this.game.lastMoves, 0));
    this.checkVersion();
  }

  private checkVersion(): void {
    if (this.game.version !== this.changes) {
      throw new Error(`Change ${this.changes} of a game made version ${this.game.version}`);
    }
  }
}
