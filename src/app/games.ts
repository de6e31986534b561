import { BUILT_IN_GAMES } from '../games';
import { compiled } from '../jobs/threads';
import { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import { defaultExportOf, fileOf } from '../own-games/load';
import { withContext } from './with-context';

export const BUILT_IN_RULEBOOK = new Rulebook(BUILT_IN_GAMES, [compiled('games/index.js')]);

/** The games that the setting `games` names, in its order. Throws an error that names a bad one. */
export async function loadGames(names: string[]): Promise<Rulebook> {
  const [games, modules] = [new Set<Rules>(), [...BUILT_IN_RULEBOOK.modules]];
  for (const name of names) {
    const builtIn = BUILT_IN_GAMES.filter(({ kind }) => name === kind || name === 'built-in');
    for (const rules of builtIn) games.add(rules);
    if (builtIn.length > 0) continue;
    await withContext(`Cannot serve ${name} (GAMES)`, async () => {
      const { file, exported } = await loadModule(name);
      if (modules.includes(file)) return;
      const [{ definitionOf }, { servedRulesOf }] = await Promise.all([
        import('../own-games/definition.js'),
        import('../own-games/trial.js'),
      ]);
      const rules = servedRulesOf(definitionOf(exported));
      requireOwnNames(rules, [...BUILT_IN_GAMES, ...games]);
      games.add(rules);
      modules.push(file);
    });
  }
  return new Rulebook([...games], modules);
}

export async function loadModule(name: string): Promise<{ file: string; exported: unknown }> {
  const file = await fileOf(name).catch((cause: unknown) => {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const kinds = BUILT_IN_RULEBOOK.kinds.join(', ');
    throw new Error(`it is no file, no installed package, and none of built-in, ${kinds}`, { cause });
  });
  return { file, exported: await defaultExportOf(file) };
}

/** A built-in game that is not served may still have games and scores stored. */
function requireOwnNames(rules: Rules, others: Rules[]): void {
  const namesOf = ({ kind, scoring }: Rules) => [kind, ...Object.keys(scoring?.boards ?? {})];
  const taken = namesOf(rules).find((name) => others.flatMap(namesOf).includes(name));
  if (taken !== undefined) throw new Error(`${taken} is the name of another game or board already`);
}
