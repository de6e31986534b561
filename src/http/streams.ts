import type { ServerResponse } from 'node:http';
import type { Response } from 'express';
import type { Watch } from '../common/watching';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import { isHosted, type Caller } from '../people/caller';
import type { GameOf } from '../play/types';
import { clientAddress } from './client-address';
import { announceLanguage } from './language';
import { Quota } from './limits/quota';
import { rateLimited } from './limits/rate-limited';
import { countedAs } from './limits/request-limiter';
import { onClosed } from './on-closed';
import { jsonWithPrefix, prefixOf } from './place';

const HEARTBEAT_MS = 15_000;
/** While a short clock runs, a client must find out within seconds that its stream has died. */
const QUICK_HEARTBEAT_MS = 1000;
export const SHORT_CLOCK_SECONDS = 600;
/** Nothing tells of a host app's logout, so its users have to connect again, and be identified afresh. */
const HOSTED_LIFETIME_MS = 60_000;
/** A reader this far behind is dropped. When it connects again it gets the present game, and so loses nothing. */
const MAX_UNSENT_BYTES = 64 * 1024;
/** Nobody knows when a stream will close, so this is only a sensible pause. */
const RETRY_AFTER_SECONDS = 15;

export interface Heading {
  event: string;
  id?: string | number;
  /** Whether a few seconds without the stream would matter. */
  isUrgent?: boolean;
}

type Holder = 'client' | 'address';

/** Server-sent events. */
export class Streams {
  private readonly open = new Map<ServerResponse, NodeJS.Timeout>();
  private readonly events = new WeakMap<object, { prefix: string; bytes: Buffer }>();
  private readonly held: Record<Holder, Quota>;
  private closed = false;

  constructor(
    private readonly max: number,
    private readonly maxHeld: Record<Holder, number> = { client: Infinity, address: Infinity },
  ) {
    this.held = { client: new Quota(maxHeld.client), address: new Quota(maxHeld.address) };
  }

  get count(): number {
    return this.open.size;
  }

  /** Takes over a response. */
  start<Item extends object>(
    response: Response,
    watch: Watch<Item>,
    describe: (item: Item) => Heading,
    caller: Caller,
  ): void {
    if (this.closed || this.open.size >= this.max) {
      throw new Refusal('unavailable', phrase('request.tooManyWatching'), {
        detail: 'This server can take no more streams. Try again in a moment, or read without one.',
      });
    }
    announceLanguage(response.req, response);
    this.countAgainst('client', countedAs(response.req), response);
    this.countAgainst('address', clientAddress(response.req), response);
    // X-Accel-Buffering keeps nginx from holding events back.
    response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'Cache-Control': 'no-store',
      'X-Accel-Buffering': 'no',
    });
    if (response.destroyed || response.req.method === 'HEAD') {
      response.end();
      return;
    }

    response.flushHeaders();
    const prefix = prefixOf(response.req);
    this.beat(response, HEARTBEAT_MS);
    const stopWatching = watch({
      send: (item) => {
        const heading = describe(item);
        write(response, this.eventOf(item, heading, prefix));
        // An event can still be on its way when the stream has closed.
        if (this.open.has(response)) this.beat(response, heading.isUrgent ? QUICK_HEARTBEAT_MS : HEARTBEAT_MS);
      },
      end: () => response.end(),
      isBehind: () => response.writableLength > 0,
    });
    const expiry = isHosted(caller) ? setTimeout(() => response.end(), HOSTED_LIFETIME_MS) : undefined;
    onClosed(response, () => {
      stopWatching();
      clearTimeout(expiry);
      clearInterval(this.open.get(response));
      this.open.delete(response);
    });
  }

  close(): void {
    this.closed = true;
    for (const response of this.open.keys()) {
      if (response.writableLength > 0) response.destroy();
      else response.end();
    }
  }

  private beat(response: ServerResponse, everyMs: number): void {
    clearInterval(this.open.get(response));
    this.open.set(response, setInterval(write, everyMs, response, ': still here\n\n'));
  }

  private countAgainst(holder: Holder, name: string, response: Response): void {
    const quota = this.held[holder];
    if (!quota.take(name, 1)) {
      const detail = `One ${holder} may hold ${this.maxHeld[holder]} streams. Close one, or read without one.`;
      throw rateLimited(phrase('request.tooManyWatching'), detail, RETRY_AFTER_SECONDS);
    }
    onClosed(response, () => quota.release(name, 1));
  }

  private eventOf(item: object, { event, id }: Heading, prefix: string): Buffer {
    const made = this.events.get(item);
    if (made?.prefix === prefix) return made.bytes;
    const bytes = Buffer.from(
      `event: ${event}\n${id === undefined ? '' : `id: ${id}\n`}data: ${jsonWithPrefix(item, prefix)}\n\n`,
    );
    this.events.set(item, { prefix, bytes });
    return bytes;
  }
}

export function headingOfGame({ version, online }: GameOf): Heading {
  const isUrgent = Boolean(online?.deadline) && (online?.secondsPerMove ?? Infinity) <= SHORT_CLOCK_SECONDS;
  return { event: 'game', id: version, isUrgent };
}

/** A host app's compression adds `flush`, and holds everything back until it is called. */
function write(response: ServerResponse & { flush?: () => void }, chunk: Buffer | string): void {
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
  else if (!response.writableEnded) response.write(chunk);
  response.flush?.();
}
