// Measures the built server. Usage: npm run bench [-- [--short] <part>…]
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { BUILT_IN_GAMES } from '../../src/games';
import { printFigures, SHORT, type Figure } from './figures';

interface Measurement {
  measure: () => Figure[] | Promise<Figure[]>;
}

/** The files of each part. */
const PARTS: Record<string, string[] | undefined> = {
  speed: ['speed'],
  endings: ['endings'],
  waiting: ['waiting/measure'],
  oversize: ['oversize'],
  scale: ['stored', 'long-games', 'streams', 'start-up'],
  players: ['players/one-board', 'players/groups'],
  crowds: ['crowds/school', 'crowds/chat-bot'],
  live: ['crowds/live'],
  community: ['community'],
  deletion: ['deletion'],
  upgrade: ['upgrade'],
  endurance: ['endurance'],
  own: ['own-games/speed', 'own-games/tree-search'],
  bots: [
    ...BUILT_IN_GAMES.map(({ kind }) => `advice/${kind}`).filter((file) => existsSync(join(__dirname, `${file}.ts`))),
    'bot-load',
  ],
};

async function main(names: string[]): Promise<void> {
  const files = names.flatMap((name) => PARTS[name] ?? name);
  const unknown = files.find((file) => !Object.values(PARTS).flat().includes(file));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

  console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, Node ${process.version}`);
  for (const file of files) {
    console.log(`\n${file}, at ${process.uptime().toFixed(0)} s`);
    const figures = await (createRequire(__filename)(`./${file}`) as Measurement).measure();
    printFigures(figures);
    if (!SHORT && figures.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
}

const named = process.argv.slice(2).filter((name) => name !== '--short');
void main(named.length > 0 ? named : Object.keys(PARTS));
