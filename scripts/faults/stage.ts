import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomSecret } from '../../src/secrets';
import { startServerProcess, type ServerProcess } from '../server-process';
import { Client } from './client';
import type { Database, Provider } from './databases';
import { Report } from './report';
import { Secrets } from './secrets';

export interface Scenario {
  name: string;
  onlyOn?: Provider['name'];
  run(stage: Stage): Promise<void>;
}

/** An empty database, the servers that are started on it, and a client of theirs. */
export class Stage {
  readonly report = new Report();
  readonly secrets = new Secrets();
  readonly client = new Client(this.report, this.secrets);
  readonly adminToken = randomSecret();
  private readonly starts: Promise<ServerProcess>[] = [];
  private isOver = false;

  constructor(
    readonly database: Database,
    /** Whether to run the short form. */
    readonly short: boolean,
    private readonly folder: string,
  ) {}

  /** Starts a server. The client spreads its requests over those that are not `aside`. */
  async startServer({ aside = false } = {}): Promise<ServerProcess> {
    if (this.isOver) throw new Error('The scenario is over');
    const settings = { DATABASE_URL: this.database.url, ADMIN_TOKEN: this.adminToken, LOG_LEVEL: 'trace' };
    const start = startServerProcess(settings, this.folder);
    this.starts.push(start);
    const server = await start;
    if (!aside) this.client.servers.push(server);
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
    this.report.count('log lines searched for ids and tokens', lines.length);
    for (const line of this.secrets.leaksIn(lines)) this.report.violations.push(`A secret is in the log: ${line}`);
  }
}

export async function perform(scenario: Scenario, provider: Provider, short: boolean): Promise<Report> {
  const start = performance.now();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-faults-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.on('exit', removeFolder);
  const stage = new Stage(await provider.create(folder), short, folder);
  await scenario.run(stage).catch((error: unknown) => stage.report.violations.push((error as Error).message));
  await stage.end();
  process.off('exit', removeFolder);
  removeFolder();
  stage.report.keepMost('seconds', (performance.now() - start) / 1000);
  return stage.report;
}
