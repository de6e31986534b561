import { setImmediate as nextTurn } from 'node:timers/promises';
import { compiled, Thread } from '../../jobs/thread';
import { overloaded } from '../../kit/refusal';

/** Each holds up to 2 MB while it waits. */
const MAX_WAITING = 16;

/** A JSON object without the items of its long arrays, and those as short JSON arrays, each with its field's name. */
export interface JsonPieces {
  frame: string;
  pieces: [field: string, items: string][];
}

/**
 * Parses an object a piece at a time, so that other requests are served in between. A thread only cuts it up, because
 * copying a value from there takes as long as parsing it.
 */
export class LargeJson {
  private readonly thread = new Thread<string, JsonPieces | null>(compiled('http/bodies/large-json-worker.js'), {
    idleMs: 0,
  });

  /** Undefined if the text is anything but a JSON object. */
  async parse(text: string): Promise<object | undefined> {
    if (this.thread.waiting >= MAX_WAITING) throw overloaded();
    const cut = await this.thread.run(text);
    if (!cut) return undefined;
    const object = JSON.parse(cut.frame) as Record<string, unknown[] | undefined>;
    for (const [field, items] of cut.pieces) {
      object[field]?.push(...(JSON.parse(items) as unknown[]));
      await nextTurn();
    }
    return object;
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
