import { createRequire } from 'node:module';
import { workerData } from 'node:worker_threads';
import { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';

/** For a thread that was started with a rulebook's `modules` as its data. */
export function rulebookOfThread(): Rulebook {
  const [modules, load] = [workerData as string[], createRequire(__filename)];
  return new Rulebook(
    modules.flatMap((path) => (load(path) as { default: Rules[] }).default),
    modules,
  );
}
