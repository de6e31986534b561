// Over HTTP/1.1 a browser has six connections to a server, for all its tabs together, and each stream takes one. So
// only the tabs that were looked at last may hold a stream.
import { recall, remember } from '../storage';
import { randomKey } from './client';

const MAX_STREAMS = 3;

const tab = randomKey();
const holders = () => recall('streams') ?? [];
const otherHolders = () => holders().filter((holder) => holder !== tab);

/** If none is free, the tab that has had one longest loses it. That also frees the slot of a tab that crashed. */
export function takeSlot(): void {
  remember('streams', [tab, ...otherHolders()].slice(0, MAX_STREAMS));
}

export function takeSlotIfFree(): void {
  if (!hasSlot() && holders().length < MAX_STREAMS) takeSlot();
}

export function releaseSlot(): void {
  if (hasSlot()) remember('streams', otherHolders());
}

export function hasSlot(): boolean {
  return holders().includes(tab);
}
