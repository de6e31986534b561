// Over HTTP/1.1 a browser has six connections to a server, for all its tabs together, and each stream takes one. So
// only the tabs that were looked at last may hold a stream.
import { recall, remember } from '../storage';
import { randomKey } from './client';

const MAX_STREAMS = 3;

const holders = () => recall('streams') ?? [];

/** One stream's claim to a connection. */
export function newSlot() {
  const id = randomKey();
  const others = () => holders().filter((holder) => holder !== id);
  const isHeld = () => holders().includes(id);
  /** If none is free, the stream that has had one longest loses it. That also frees the slot of a tab that crashed. */
  const take = () => remember('streams', [id, ...others()].slice(0, MAX_STREAMS));
  return {
    isHeld,
    take,
    takeIfFree() {
      if (!isHeld() && holders().length < MAX_STREAMS) take();
    },
    release() {
      if (isHeld()) remember('streams', others());
    },
  };
}
