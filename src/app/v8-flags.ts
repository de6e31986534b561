import { setFlagsFromString } from 'node:v8';

/** They hold for the whole process, so they are never set under a host app. */
export function setV8Flags(): void {
  // On a machine with plenty of memory, V8 would let garbage fill three quarters of the heap before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  // A request's objects live until its commit, so V8 would take them for long-lived and put later ones in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Prisma caches what its WebAssembly works out, so optimising that code would gain nothing for its 60 MB.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
}
