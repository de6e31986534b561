import { randomInt } from 'node:crypto';
import { at, range } from '../../src/games/lists';
import { auditLeaderboard, auditPlayers } from './audit';
import { SimonPlayer } from './simon-player';
import type { Harness } from './harness';
import { waitUntil } from './async';

const CLIENTS = 32;
export const NAMES = ['Otter', 'Heron', 'Badger', 'Wren'];

/** Clients that deal, play and claim scores without a pause, until they are told to finish. */
export class Load {
  private readonly players: SimonPlayer[] = [];
  private readonly clients: Promise<void>[];
  private isFinishing = false;

  constructor(private readonly harness: Harness) {
    this.clients = range(CLIENTS).map(() => this.keepPlaying());
  }

  /** Waits until so many more changes have been acknowledged. */
  async progress(changes: number): Promise<void> {
    const total = () => this.players.reduce((sum, player) => sum + player.changes, 0);
    const goal = total() + changes;
    await waitUntil('the clients to make progress', () => total() >= goal);
  }

  /** Waits for the games under way to end, then compares what is stored with what was acknowledged. */
  async finishAndAudit(): Promise<void> {
    this.isFinishing = true;
    await Promise.all(this.clients);
    await auditPlayers(this.harness, this.players);
    await auditLeaderboard(this.harness, this.players);
  }

  private async keepPlaying(): Promise<void> {
    try {
      while (!this.isFinishing) {
        const player = await SimonPlayer.deal(this.harness.client);
        this.players.push(player);
        await player.finishWith(randomInt(1, 5));
        await player.claim(at(NAMES, randomInt(NAMES.length)));
      }
    } catch (error) {
      this.harness.report.violations.push((error as Error).message);
    }
  }
}
