import type { Request, Response } from 'express';
import { phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import type { Quota } from '../limits/quota';
import { CountedBuffer } from './counted-buffer';
import { decompress, isCompressed } from './decode';

export interface BodyTimeouts {
  /** The longest pause. */
  idleMs: number;
  /** How far a body may fall behind `minBytesPerSecond`. */
  graceMs: number;
  minBytesPerSecond: number;
}

export interface SizeLimit {
  /** After decompression. */
  bytes: number;
  refusal(): Refusal;
}

/**
 * Takes in request bodies within bounds of time and memory. `express.raw` cannot be held to the bound on memory: it keeps
 * 40 MB for 200 kB that arrive a byte at a time, and inflates a stalled body of 2 kB to 2 MB where nothing can count it.
 */
export class BodyReceiver {
  constructor(
    private readonly memory: Quota,
    private readonly timeouts: BodyTimeouts,
  ) {}

  /** Gives the whole body, decompressed. Until it is whole it stays compressed, so a stall holds no decompressor. */
  async receive(request: Request, response: Response, limit: SizeLimit): Promise<Buffer> {
    const buffer = new CountedBuffer(this.memory, request, response);
    const compressed = isCompressed(request);
    // Compression can also make a body a little longer.
    const maxSent = compressed ? limit.bytes * 1.25 : limit.bytes;
    const declared = Number(request.headers['content-length'] ?? 0);

    let refusal: Refusal | undefined;
    // A refused body is still read to its end, as many clients hear no answer while they are sending.
    await this.readChunks(request, response, (chunk) => {
      if (refusal) return;
      if (Math.max(declared, buffer.length + chunk.length) > maxSent) refusal = limit.refusal();
      else if (!buffer.append(chunk, declared || maxSent)) refusal = noRoom();
      if (refusal) buffer.clear();
    });
    if (refusal) throw refusal;
    if (!compressed) return buffer.contents;

    const body = decompress(request, buffer.contents, limit.bytes);
    if (body === null) throw limit.refusal();
    buffer.clear();
    if (!buffer.append(body, limit.bytes)) throw noRoom();
    return body;
  }

  private readChunks(request: Request, response: Response, onChunk: (chunk: Buffer) => void): Promise<void> {
    const { idleMs, graceMs, minBytesPerSecond } = this.timeouts;
    return new Promise((resolve, reject) => {
      let deadline = performance.now() + graceMs;
      const idleTimer = setTimeout(
        () => timeOut(`Nothing of the body arrived for ${idleMs / 1000} s.`),
        idleMs,
      ).unref();

      function onData(chunk: Buffer): void {
        deadline += (chunk.length / minBytesPerSecond) * 1000;
        if (performance.now() > deadline) {
          timeOut(`The body arrived at less than ${minBytesPerSecond} bytes a second.`);
          return;
        }
        idleTimer.refresh();
        onChunk(chunk);
      }

      function stop(): void {
        clearTimeout(idleTimer);
        request.off('data', onData).off('end', onEnd).off('close', onAbort);
      }

      function onEnd(): void {
        stop();
        resolve();
      }

      function onAbort(): void {
        stop();
        reject(
          new Refusal('invalid-request', phrase('request.tooSlow'), {
            detail: 'The connection closed before the body ended.',
          }),
        );
      }

      function timeOut(reason: string): void {
        stop();
        if (!response.headersSent) response.setHeader('Connection', 'close');
        reject(
          new Refusal('timeout', phrase('request.tooSlow'), {
            detail: `${reason} Check Content-Length, and send it again.`,
          }),
        );
      }

      request.on('data', onData).on('end', onEnd).on('close', onAbort);
      // The client may have left while its credential was being looked up.
      if (request.destroyed) onAbort();
    });
  }
}

function noRoom(): Refusal {
  return new Refusal('unavailable', phrase('server.tooMuchArriving'), {
    detail: 'Too many large bodies are under way. Send them one at a time, or try again in a moment.',
  });
}
