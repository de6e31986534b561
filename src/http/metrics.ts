import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export interface Levels {
  openStreams(): number;
  waitingWrites(): number;
}

export class Metrics {
  readonly registry = new Registry();
  readonly requests = new Histogram({
    name: 'http_request_duration_seconds',
    help: 'How long requests took, by route template. Its count is the number of requests.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 5],
    registers: [this.registry],
  });

  constructor(levels: Levels) {
    this.gauge('parlour_open_streams', 'Event streams that are open.', () => levels.openStreams());
    this.gauge('parlour_waiting_writes', 'Changes waiting for their commit.', () => levels.waitingWrites());
  }

  /** These watch the whole process, and cannot be stopped again. */
  addProcessMetrics(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
