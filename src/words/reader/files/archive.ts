import { phrase } from '../../../kit/message';
import { Refusal } from '../../../kit/refusal';

/** A full list with clues and categories takes about 25 MB. */
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const MAX_FILES = 1000;
/** Deflate can expand data a thousandfold, so the size is checked after each small step. */
const STEP_BYTES = 2048;

export interface Archive {
  /** The names of all its files. */
  names: string[];
  /** The contents of the workbook's XML files, by name. */
  parts: Map<string, Buffer>;
}

export function workbookTooLarge(detail: string): Refusal {
  return new Refusal('too-large', phrase('list.bigWorkbook'), {
    detail: `${detail} Copy the list into a new workbook, or save its sheet as CSV.`,
  });
}

/** Unpacks within the limits. It counts the bytes that come out, as the sizes that an archive states may be false. */
export async function unpack(bytes: Buffer): Promise<Archive> {
  const { Unzip, UnzipInflate } = await import('fflate');
  const archive: Archive = { names: [], parts: new Map() };
  let size = 0;
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    archive.names.push(file.name);
    if (!/^xl\/.*\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      failure ??= error ?? undefined;
      if (error) return;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) archive.parts.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (failure) throw failure;
    if (size > MAX_UNPACKED_BYTES) throw workbookTooLarge('A workbook may unpack to at most 32 MB.');
    if (archive.names.length > MAX_FILES) throw workbookTooLarge('A workbook may have at most 1,000 parts.');
  }
  return archive;
}
