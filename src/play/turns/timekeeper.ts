import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../log';
import { Refusal } from '../../refusal';
import type { SeatStore } from '../../store/seats';
import type { LiveGames } from '../live-games';
import { deadlineOf } from './clock';

const INTERVAL_MS = 500;
const SEATS_AT_ONCE = 32;

/** Ends players' games that run out of time while nobody looks, so that their stats and ratings do not wait. */
export class Timekeeper {
  constructor(
    private readonly seats: SeatStore,
    private readonly liveGames: LiveGames,
    private readonly now: () => Date,
  ) {}

  /** Resolves once it has been stopped. */
  async run(log: Log, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      const mayBeMore = await this.check().catch((error: unknown) => {
        // Requests and /health tell of a database that is away.
        if (!(error instanceof Refusal && error.code === 'unavailable'))
          log.warn({ error }, 'Could not check the clocks');
        return false;
      });
      await sleep(mayBeMore ? 0 : INTERVAL_MS, undefined, { signal: stop }).catch(() => undefined);
    }
  }

  private async check(): Promise<boolean> {
    const due = await this.seats.due(this.now(), SEATS_AT_ONCE);
    const checks = [...new Map(due.map((seat) => [seat.id, seat])).values()].map(async (address) => {
      // Looking at a game ends it if its time has run out.
      const game = await this.liveGames.findIfKept(address);
      const deadline = game && deadlineOf(game);
      if (deadline) await this.seats.postpone(address.id, deadline);
    });
    await Promise.all(checks);
    return due.length === SEATS_AT_ONCE;
  }
}
