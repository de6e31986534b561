import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

/**
 * SQLite answers a read without leaving the thread, so a run of reads would keep every other request waiting. This lets
 * them go on for only a slice of each turn of the event loop.
 */
export class TimeSlices {
  private slice?: { endsAt: number; next: Promise<void> };

  async run<Result>(read: () => Promise<Result>): Promise<Result> {
    while (this.slice && performance.now() > this.slice.endsAt) await this.slice.next;
    this.slice ??= { endsAt: performance.now() + SLICE_MS, next: nextTurn().then(() => (this.slice = undefined)) };
    return read();
  }
}
