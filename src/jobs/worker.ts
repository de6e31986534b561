// The entry point of the pool's threads.
import { createRequire } from 'node:module';
import { constants, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { defaultExportOf } from '../own-games/load';
import type { Job, JobCall } from './pool';
import { replyOf } from './reply';

// Where cores are short, answering requests comes first. Only Linux gives a thread a priority of its own; elsewhere this
// would slow the whole server. Piscina's `niceIncrement` would end the thread if the system refused.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // A sandbox may forbid it, and the jobs work all the same.
  }
}

const load = createRequire(__filename);
let loading: Promise<Rulebook> | undefined;

async function loadRulebook(modules: string[]): Promise<Rulebook> {
  const games = modules.map(async (file) => {
    const exported = await defaultExportOf(file);
    if (Array.isArray(exported)) return exported as Rules[];
    const { definitionOf, rulesOf } = await import('../own-games/definition.js');
    return rulesOf(definitionOf(exported));
  });
  return new Rulebook((await Promise.all(games)).flat(), modules);
}

export default async function callJob({ file, name, task }: JobCall) {
  const rulebook = await (loading ??= loadRulebook(workerData as string[]));
  const perform = (load(file) as Record<string, unknown>)[name] as Job<unknown, unknown>['perform'];
  return replyOf(() => perform(task, rulebook));
}
