// The entry point of a search thread.
import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { search, type Search } from './search';

// Where cores are short, answering requests comes first. Only Linux gives a thread a priority of its own; elsewhere
// this would slow the whole server.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // A sandbox may forbid it, and the searches work all the same.
  }
}

parentPort?.on('message', (task: Search) => parentPort?.postMessage(search(task)));
