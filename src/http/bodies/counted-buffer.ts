import type { Request, Response } from 'express';
import { clientAddress } from '../client-address';
import type { Quota } from '../limits/quota';
import { onClosed } from '../on-closed';

/** A body this small costs no more than its headers may, and is not counted. So a move is never refused for want of room. */
const UNCOUNTED_BYTES = 16 * 1024;
const EMPTY: Buffer = Buffer.alloc(0);

/**
 * Counts against the quota until the request has been answered. It is one block, as a list of chunks would cost far
 * more than their bytes if they came a byte at a time.
 */
export class CountedBuffer {
  length = 0;
  private block = EMPTY;
  private counted = 0;
  private address?: string;

  constructor(
    private readonly memory: Quota,
    private readonly request: Request,
    private readonly response: Response,
  ) {}

  get contents(): Buffer {
    return this.block.subarray(0, this.length);
  }

  /** Returns false if there is no room. */
  append(chunk: Buffer, maxLength: number): boolean {
    const length = this.length + chunk.length;
    if (this.length === 0) {
      if (!this.count(length)) return false;
      this.block = chunk;
    } else {
      if (length > this.block.length && !this.grow(Math.min(2 * length, maxLength))) return false;
      chunk.copy(this.block, this.length);
    }
    this.length = length;
    return true;
  }

  clear(): void {
    this.block = EMPTY;
    this.length = 0;
    this.release();
  }

  private grow(size: number): boolean {
    if (!this.count(size)) return false;
    this.block = Buffer.concat([this.contents], size);
    return true;
  }

  private count(size: number): boolean {
    if (size <= UNCOUNTED_BYTES) return true;
    if (this.address === undefined) {
      this.address = clientAddress(this.request);
      onClosed(this.response, () => this.release());
    }
    // What is taken after the connection has closed would never be released.
    if (this.request.socket.destroyed || !this.memory.take(this.address, size - this.counted)) return false;
    this.counted = size;
    return true;
  }

  private release(): void {
    if (this.address !== undefined) this.memory.release(this.address, this.counted);
    this.counted = 0;
  }
}
