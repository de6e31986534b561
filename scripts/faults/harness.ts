import { randomSecret } from '../../src/common/secrets';
import type { Provider } from '../../src/store/engine/migrations';
import { withDatabase, type Database } from '../databases';
import { scratchFolder } from '../scratch-folder';
import { startServerProcess, type ServerProcess } from '../server-process';
import { inPackage } from '../tools';
import { Client } from './client';
import { Report } from './report';
import { Roster } from './roster';
import { SecretScanner } from './secret-scanner';

/** Every server has this game from a module, beside the built-in ones. */
export const OWN_KIND = 'nim';
const GAMES = `built-in,${inPackage('tests/own-games/games/nim.mjs')}`;

export interface Scenario {
  name: string;
  onlyOn?: Provider;
  run(harness: Harness): Promise<void>;
}

/** An empty database, the servers that are started on it, and a client that talks to them. */
export class Harness {
  readonly report = new Report();
  readonly secrets = new SecretScanner();
  readonly client = new Client(this.report, this.secrets);
  readonly roster = new Roster(this.client);
  readonly adminToken = randomSecret();
  private readonly starts: Promise<ServerProcess>[] = [];
  private readonly folder = scratchFolder();
  private isOver = false;

  constructor(
    readonly database: Database,
    /** Whether to run the short form. */
    readonly short: boolean,
  ) {}

  /** Starts a server. The client spreads its requests over all but those started `withoutLoad`. */
  async startServer({ withoutLoad = false, databaseUrl = this.database.url } = {}): Promise<ServerProcess> {
    if (this.isOver) throw new Error('The scenario is over');
    const settings = { DATABASE_URL: databaseUrl, ADMIN_TOKEN: this.adminToken, LOG_LEVEL: 'trace', GAMES };
    const start = startServerProcess(settings, this.folder);
    this.starts.push(start);
    const server = await start;
    if (!withoutLoad) this.client.servers.push(server);
    return server;
  }

  /** Ends the servers, then searches all that they logged. */
  async end(): Promise<void> {
    this.isOver = true;
    this.client.giveUp();
    const starts = await Promise.allSettled(this.starts);
    const servers = starts.flatMap((start) => (start.status === 'fulfilled' ? [start.value] : []));
    await Promise.all(servers.map((server) => server.kill('SIGKILL')));
    const lines = servers.flatMap((server) => server.lines);
    this.report.count('log lines searched for secrets and names', lines.length);
    for (const line of this.secrets.leaksIn(lines))
      this.report.violations.push(`A secret or a name is in the log: ${line}`);
  }
}

export function runScenario(scenario: Scenario, provider: Provider, short: boolean): Promise<Report> {
  return withDatabase(provider, async (database) => {
    const start = performance.now();
    const harness = new Harness(database, short);
    await scenario.run(harness).catch((error: unknown) => harness.report.violations.push((error as Error).message));
    await harness.end();
    harness.report.recordMax('seconds', (performance.now() - start) / 1000);
    return harness.report;
  });
}
