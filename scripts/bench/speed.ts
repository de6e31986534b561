import { join } from 'node:path';
import { at } from '../../src/kit/arrays';
import { ApiClient } from '../api-client';
import { withDatabase } from '../databases';
import { withFolder } from '../scratch-folder';
import { boardgamePlayer, installBoardgame } from './baselines/boardgame';
import { startBaseline } from './baselines/process';
import { asDecimal, asMs, atLeast, percentile, sized, type Figure } from './figures';
import { withServer } from './harness';
import { httpPlayer, playDraws, type LoadResult, type Player } from './workload';

const CLIENTS = 64;
const ROUNDS = sized(8, 1);
const SECONDS = sized(4, 0.1);

const NAMES = {
  express: 'Express, storing nothing',
  sqlite: 'Parlour on SQLite',
  players: 'Parlour on SQLite, with players',
  postgres: 'Parlour on PostgreSQL',
  flatFile: 'boardgame.io on FlatFile',
  memory: 'boardgame.io in memory',
};
type Contender = keyof typeof NAMES;

/**
 * The servers take turns, so that a noisy minute slows them all. The order turns round each time, so that none always
 * inherits another's writes to the disk. A first round, which warms them up, is not counted.
 */
async function compareServers(players: Record<Contender, (index: number) => Promise<Player>>): Promise<Figure[]> {
  const contenders = Object.keys(NAMES) as Contender[];
  const loads: Record<Contender, LoadResult[]> = {
    express: [],
    sqlite: [],
    players: [],
    postgres: [],
    flatFile: [],
    memory: [],
  };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const contender of round % 2 ? contenders.toReversed() : contenders) {
      const load = await playDraws(players[contender], CLIENTS, SECONDS);
      if (round > 0) loads[contender].push(load);
    }
  }

  const ratio = (ours: Contender, theirs: Contender, least: number): Figure => {
    const name = `${NAMES[ours]} ÷ ${NAMES[theirs]}`;
    const ratios = loads[ours].map(
      ({ movesPerSecond }, round) => movesPerSecond / at(loads[theirs], round).movesPerSecond,
    );
    return atLeast(name, median(ratios), least, asDecimal);
  };
  return [
    ...contenders.map((contender) => describe(NAMES[contender], loads[contender])),
    ratio('sqlite', 'memory', 1.3),
    ratio('sqlite', 'express', 0.42),
    ratio('players', 'sqlite', 0.85),
    ratio('postgres', 'sqlite', 0.7),
    ratio('sqlite', 'flatFile', 2),
  ];
}

/** Of an even number of rounds, half way between the two in the middle. */
function median(values: number[]): number {
  return (percentile(values, 0.49) + percentile(values, 0.5)) / 2;
}

function describe(name: string, loads: LoadResult[]): Figure {
  const speed = median(loads.map(({ movesPerSecond }) => movesPerSecond));
  const latencies = loads.flatMap((load) => load.latencies);
  return {
    name,
    value: `${speed.toFixed(0)} moves/s, p50 ${asMs(percentile(latencies, 0.5))}, p99 ${asMs(percentile(latencies, 0.99))}`,
  };
}

export function measure(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    installBoardgame(folder);
    const express = await startBaseline('express-server.ts');
    const flatFile = await startBaseline('boardgame-server.ts', folder, join(folder, 'matches'));
    const memory = await startBaseline('boardgame-server.ts', folder);
    const compareOn = async (sqlite: string, postgres: string) => {
      const tokens = await new ApiClient(sqlite).signUp(CLIENTS);
      return compareServers({
        express: () => httpPlayer(express.url),
        sqlite: () => httpPlayer(sqlite),
        players: (index) => httpPlayer(sqlite, at(tokens, index)),
        postgres: () => httpPlayer(postgres),
        flatFile: () => boardgamePlayer(folder, flatFile.url),
        memory: () => boardgamePlayer(folder, memory.url),
      });
    };
    try {
      return await withDatabase('postgresql', ({ url: DATABASE_URL }) =>
        withServer((sqlite) => withServer((postgres) => compareOn(sqlite.url, postgres.url), { DATABASE_URL })),
      );
    } finally {
      for (const baseline of [express, flatFile, memory]) baseline.stop();
    }
  });
}
