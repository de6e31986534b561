// The entry point of the thread that cuts up large JSON bodies.
import { answerTasks } from '../../jobs/thread';
import { inRows } from '../../kit/arrays';
import type { JsonPieces } from './large-json';

const ITEMS_PER_PIECE = 2000;

answerTasks((text: string): JsonPieces | null => {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return null;
    const pieces = Object.entries(value).flatMap(([field, items]): JsonPieces['pieces'] =>
      Array.isArray(items) && items.length > ITEMS_PER_PIECE
        ? inRows(items.splice(0), ITEMS_PER_PIECE).map((some) => [field, JSON.stringify(some)])
        : [],
    );
    return { frame: JSON.stringify(value), pieces };
  } catch {
    // Malformed, or nested too deeply to write out.
    return null;
  }
});
