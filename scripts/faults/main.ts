import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runScenario } from './harness';
import { badRequests } from './scenarios/bad-requests';
import { databaseRestarts } from './scenarios/database-restarts';
import { fullDisk } from './scenarios/full-disk';
import { groupDeletions } from './scenarios/group-deletions';
import { kills } from './scenarios/kills';
import { liveRounds } from './scenarios/live-rounds';
import { matches } from './scenarios/matches';
import { networkStalls } from './scenarios/network-stalls';
import { outages } from './scenarios/outages';
import { races } from './scenarios/races';
import { shutdowns } from './scenarios/shutdowns';

const SCENARIOS = [
  kills,
  groupDeletions,
  races,
  matches,
  liveRounds,
  databaseRestarts,
  networkStalls,
  badRequests,
  fullDisk,
  outages,
  shutdowns,
];
const DATABASES = [
  { name: 'sqlite', provider: 'sqlite' },
  { name: 'postgres', provider: 'postgresql' },
] as const;

function selectByFlag<Item extends { name: string }>(
  items: readonly Item[],
  flag: string,
  name: string | undefined,
): Item[] {
  const matching = items.filter((item) => name === undefined || item.name === name);
  if (matching.length === 0) throw new Error(`${flag} must be one of ${items.map((item) => item.name).join(', ')}.`);
  return matching;
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      short: { type: 'boolean', default: false },
      only: { type: 'string' },
      database: { type: 'string' },
      outputFile: { type: 'string' },
    },
  });
  const runs = selectByFlag(DATABASES, '--database', values.database).flatMap(({ provider }) =>
    selectByFlag(SCENARIOS, '--only', values.only)
      .filter(({ onlyOn = provider }) => onlyOn === provider)
      .map((scenario) => ({ provider, scenario })),
  );
  if (runs.length === 0) throw new Error('That scenario does not run on that database.');

  let violations = 0;
  // Named as in jest's results, so that CI reads both alike.
  const results = { numPassedTests: 0, numFailedTests: 0 };
  for (const { provider, scenario } of runs) {
    console.log(`\n${scenario.name} on ${provider}`);
    const report = await runScenario(scenario, provider, values.short);
    report.print();
    violations += report.violations.length;
    if (report.violations.length > 0) results.numFailedTests++;
    else if (!report.isSkipped) results.numPassedTests++;
  }
  if (values.outputFile) writeFileSync(values.outputFile, JSON.stringify(results));
  console.log(`\n${violations} violations in ${Math.round(process.uptime())} s`);
  process.exit(violations === 0 ? 0 : 1);
}

// Processes and folders are cleaned up on `exit`, which a signal would otherwise skip.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

main().catch((error: unknown) => {
  console.error(`faults: ${(error as Error).message}`);
  process.exit(1);
});
