import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../app/log';
import { isUnavailable } from '../../kit/refusal';
import type { ClockStore } from '../../store/clocks';
import type { LiveGames } from '../live-games';
import { deadlineOf } from './clock';
import type { Uptime } from './uptime';

const INTERVAL_MS = 500;
const MIN_PAUSE_MS = 50;
const GAMES_AT_ONCE = 64;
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
      const pauseMs = await this.check().catch((error: unknown) => {
        // An unreachable database is already reported by requests and by /health.
        if (!isUnavailable(error)) log.warn({ error }, 'Could not check the clocks');
        return INTERVAL_MS;
      });
      await sleep(pauseMs, undefined, { signal: stop }).catch(() => undefined);
    }
  }

  /** Returns how long to wait before the next check. */
  private async check(): Promise<number> {
    await this.uptime.check();
    const now = this.now().getTime();
    const soon = await this.clocks.due(new Date(now + INTERVAL_MS), GAMES_AT_ONCE);
    const due = soon.filter(({ dueAt }) => dueAt.getTime() < now);
    const faults: unknown[] = [];
    const checks = due.map(async (clock) => {
      try {
        // Loading a game ends it if its time has run out.
        const game = await this.liveGames.findIfKept(clock);
        return { clock, deadline: game && deadlineOf(game) };
      } catch (error) {
        if (isUnavailable(error)) throw error;
        faults.push(error);
        return { clock, deadline: new Date(this.now().getTime() + AFTER_FAULT_MS) };
      }
    });
    await this.clocks.reset(await Promise.all(checks));
    if (faults.length > 0) throw faults[0];
    const next = soon[due.length]?.dueAt.getTime() ?? Infinity;
    return due.length === GAMES_AT_ONCE ? 0 : Math.min(INTERVAL_MS, Math.max(MIN_PAUSE_MS, next - now + 1));
  }
}
