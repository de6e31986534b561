import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../app/log';
import { isUnavailable } from '../../kit/refusal';
import type { ClockStore } from '../../store/clocks';
import type { LiveGames } from '../live-games';
import { deadlineOf } from './clock';
import type { Uptime } from './uptime';

const INTERVAL_MS = 500;
const GAMES_AT_ONCE = 32;
/** A game whose rules fail is put back by this much, or it would keep the others from their turn. */
const AFTER_FAULT_MS = 60_000;

/** Ends the games that run out of time while nobody looks, and watches for outages. */
export class Timekeeper {
  constructor(
    private readonly clocks: ClockStore,
    private readonly liveGames: LiveGames,
    private readonly uptime: Uptime,
    private readonly now: () => Date,
  ) {}

  /** Resolves once it has been stopped. */
  async run(log: Log, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      const mayBeMore = await this.check().catch((error: unknown) => {
        // An unreachable database is already reported by requests and by /health.
        if (!isUnavailable(error)) log.warn({ error }, 'Could not check the clocks');
        return false;
      });
      await sleep(mayBeMore ? 0 : INTERVAL_MS, undefined, { signal: stop }).catch(() => undefined);
    }
  }

  private async check(): Promise<boolean> {
    await this.uptime.check();
    const due = await this.clocks.due(this.now(), GAMES_AT_ONCE);
    const checks = due.map(async (clock) => {
      // Loading a game ends it if its time has run out.
      const game = await this.liveGames.findIfKept(clock).catch(async (error: unknown) => {
        if (!isUnavailable(error)) await this.clocks.reset(clock, new Date(this.now().getTime() + AFTER_FAULT_MS));
        throw error;
      });
      await this.clocks.reset(clock, game && deadlineOf(game));
    });
    await Promise.all(checks);
    return due.length === GAMES_AT_ONCE;
  }
}
