import type { Client, ClusterLocks, GameVersion } from '../engine/client';
import type { Script, Step } from '../engine/script';
import { execute, join, sql } from '../engine/sql';
import { checkAttempts, writeAttempts } from './attempts';
import { eventStatements, withRanks } from './events';
import { clockStatements, gameSteps, streakStatements, type GameWrite } from './games';
import { hasJoinedWrites, type JoinedWrites } from './joined';
import { livePlayers, seatStatements, selectLive, statStatements } from './players';
import { writeRatings } from './ratings';
import { writeResults } from './results';
import { ownersOfUnsigned, playerIn, playersIn, subjectsOf, touchesAnything } from './subjects';

/** Changes that are made together or not at all. */
export interface Write extends GameWrite, JoinedWrites {
  /** The games whose rows `extraWrites` changes. They are locked with those that are updated, or two servers could deadlock. */
  locks?: string[];
}

/**
 * A batch as one script, which is undone unless every write applies. Null if one of the writes has to read first. Where
 * a script cannot be used or is undone, `applyWrites` takes over.
 */
export function scriptOf(writes: Write[]): Script | null {
  if (writes.some(mustRead)) return null;
  const players = [...new Set(writes.flatMap(playersIn))];
  const allAreLive = players.length > 0 ? [{ statement: selectLive(players), rows: players.length }] : [];
  const events = eventStatements(writes.flatMap((write) => write.events ?? [])).map((statement) => ({ statement }));
  return {
    steps: [...allAreLive, ...stepsOf(writes), ...events],
    updated: writes.flatMap(({ update }) => update ?? []),
  };
}

/** `lost` a race: its game had moved on, its attempt was gone, or it would seat a deleted player. `busy`: try again. */
export type WriteOutcome = 'applied' | 'lost' | 'busy';

/**
 * Makes a batch of writes in one transaction, a table at a time. Unless it `waits`, it leaves out those whose subjects
 * another transaction holds.
 */
export async function applyWrites(
  writer: Client,
  writes: Write[],
  cluster?: ClusterLocks,
  waits = true,
): Promise<WriteOutcome[]> {
  const versions = await lockGames(writer, writes, cluster);
  const { players, isHeld } = await lockOthers(writer, writes, cluster, waits);
  const isLive = (write: object) => playerIn(write).every((id) => players.has(id));
  const stand = await checkAttempts(
    writer,
    writes.flatMap(({ attempts }) => attempts ?? []),
  );
  const outcomes = writes.map((write): WriteOutcome => {
    const { update, seats = [], attempts = [] } = write;
    if (update && versions.get(update.id) !== update.replaces) return 'lost';
    if (seats.some((seat) => seat.action === 'take' && !isLive(seat)) || !stand(attempts)) return 'lost';
    return isHeld(write) ? 'applied' : 'busy';
  });
  const applied = writes.filter((_write, index) => outcomes[index] === 'applied');

  const steps = stepsOf(applied.map((write) => ({ ...write, stats: write.stats?.filter(isLive) })));
  await execute(
    writer,
    steps.map(({ statement }) => statement),
  );
  const ratings = await writeRatings(writer, applied.flatMap((write) => write.ratings ?? []).filter(isLive));
  const points = await writeAttempts(
    writer,
    applied.flatMap(({ attempts }) => attempts ?? []),
  );
  await writeResults(writer, [...applied.flatMap(({ result }) => result ?? []), ...ratings, ...points], players);
  const events = applied.flatMap((write) => write.events ?? []).filter(isLive);
  await execute(writer, eventStatements(await withRanks(writer, events, players)));
  for (const { extraWrites } of applied) await extraWrites?.(writer);

  const updated = applied.flatMap(({ update }) => update ?? []);
  if (updated.length > 0) await cluster?.announce(writer, updated);
  return outcomes;
}

/** All that the writes store without reading first. */
function stepsOf(writes: Write[]): Step[] {
  const joined = [
    ...seatStatements(writes.flatMap(({ seats }) => seats ?? [])),
    ...clockStatements(writes.flatMap(({ clocks }) => clocks ?? [])),
    ...streakStatements(writes.flatMap(({ streak }) => streak ?? [])),
    ...statStatements(writes.flatMap(({ stats }) => stats ?? [])),
  ];
  return [...gameSteps(writes), ...joined.map((statement) => ({ statement }))];
}

/** Gives the stored version of each game that the writes change, by id. */
async function lockGames(writer: Client, writes: Write[], cluster?: ClusterLocks): Promise<Map<string, number>> {
  const ids = writes.flatMap(({ update, locks = [] }) => update?.id ?? locks);
  if (ids.length === 0) return new Map();
  const query = sql`SELECT id, version FROM "Game" WHERE id IN (${join(ids)})`;
  const games = await writer.$queryRaw<GameVersion[]>(cluster?.lockingGames(query) ?? query);
  return new Map(games.map(({ id, version }) => [id, version]));
}

/** Takes the locks that joined writes need. Gives their players, whom nobody can delete or ban until the commit. */
async function lockOthers(writer: Client, writes: Write[], cluster: ClusterLocks | undefined, waits: boolean) {
  const isAlone = writes.some(touchesAnything);
  if (writes.some(hasJoinedWrites)) await cluster?.lockOtherTables(writer, isAlone ? 'alone' : 'shared');
  if (!cluster || isAlone) return { players: await livePlayers(writer, writes.flatMap(playersIn)), isHeld: () => true };

  const owners = await ownersOfUnsigned(writer, writes);
  const players = await livePlayers(writer, [...writes.flatMap(playersIn), ...owners.values()]);
  const needed = (write: Write) => subjectsOf(write, players, owners);
  const held = await cluster.lockSubjects(writer, [...new Set(writes.flatMap(needed))], waits);
  return { players, isHeld: (write: Write) => needed(write).every((subject) => held.has(subject)) };
}

function mustRead({ result, ratings, events, attempts, extraWrites }: Write): boolean {
  return (result ?? ratings ?? events?.find((event) => event.result) ?? attempts ?? extraWrites) !== undefined;
}
