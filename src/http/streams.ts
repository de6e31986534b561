import type { ServerResponse } from 'node:http';
import type { GameOf } from '../play/types';
import type { Watcher } from '../play/watchers';
import { Refusal } from '../refusal';

const HEARTBEAT_MS = 15_000;
/** A reader this far behind is dropped. When it connects again it gets the present game, and so loses nothing. */
const MAX_UNSENT_BYTES = 64 * 1024;

/** Server-sent events. */
export class Streams {
  private readonly open = new Map<ServerResponse, NodeJS.Timeout>();
  private readonly events = new WeakMap<GameOf, Buffer>();
  private closed = false;

  constructor(private readonly most: number) {}

  get count(): number {
    return this.open.size;
  }

  /** Takes over a response. `watch` starts the watching, and returns how to stop it. */
  start(response: ServerResponse, watch: (watcher: Watcher) => () => void): void {
    if (this.closed || this.open.size >= this.most) {
      throw new Refusal(
        'unavailable',
        'This server can take no more streams. Try again in a moment, or read `links.self`.',
      );
    }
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

    const stopWatching = watch({ send: (game) => write(response, this.eventOf(game)), end: () => response.end() });
    this.open.set(response, setInterval(write, HEARTBEAT_MS, response, ': still here\n\n'));
    response.once('close', () => {
      stopWatching();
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

  private eventOf(game: GameOf): Buffer {
    const event =
      this.events.get(game) ?? Buffer.from(`event: game\nid: ${game.version}\ndata: ${JSON.stringify(game)}\n\n`);
    this.events.set(game, event);
    return event;
  }
}

function write(response: ServerResponse, chunk: Buffer | string): void {
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
  else if (!response.writableEnded) response.write(chunk);
}
