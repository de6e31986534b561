import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ThreadPool } from '../../jobs/pool';
import { compiled } from '../../jobs/threads';
import { inRows } from '../../kit/arrays';
import { Refusal } from '../../kit/refusal';
import { checkBracketCount, checkPieceCount } from '../../words/reader/limits';
import { checkFieldCount } from './field-count';

const ITEMS_PER_PIECE = 2000;

/** A JSON object without the items of its long arrays, and those as short JSON arrays, each with its field's name. */
interface JsonPieces {
  frame: string;
  pieces: [field: string, items: string][];
}

/**
 * Parses an object a piece at a time, so that other requests are served in between. A thread only cuts it up, because
 * copying a value from there takes as long as parsing it.
 */
export class LargeJson {
  constructor(private readonly threads: ThreadPool) {}

  /** Undefined if the text is anything but a JSON object. */
  async parse(text: string): Promise<object | undefined> {
    const file = compiled('http/bodies/large-json.js');
    const cut = await this.threads.run({ queue: 'uploads', file, perform: cutUp }, text);
    if (!cut) return undefined;
    const object = JSON.parse(cut.frame) as Record<string, unknown[] | undefined>;
    for (const [field, items] of cut.pieces) {
      object[field]?.push(...(JSON.parse(items) as unknown[]));
      await nextTurn();
    }
    return object;
  }
}

export function cutUp(text: string): JsonPieces | null {
  checkBracketCount(text);
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
    checkFieldCount(Object.keys(value).length);
    const fields = Object.entries(value);
    checkPieceCount(fields.reduce((sum, [, items]) => sum + (Array.isArray(items) ? items.length : 1), 0));
    const pieces = fields.flatMap(([field, items]): JsonPieces['pieces'] =>
      Array.isArray(items) && items.length > ITEMS_PER_PIECE
        ? inRows(items.splice(0), ITEMS_PER_PIECE).map((some) => [field, JSON.stringify(some)])
        : [],
    );
    return { frame: JSON.stringify(value), pieces };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Malformed, or nested too deeply to write out.
    return null;
  }
}
