// Writes tests/releases/<version>: the API's document and surface, and for each provider a database with what the API
// said of it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { createLog } from '../../src/app/log';
import { startServer } from '../../src/app/server';
import { readSettings } from '../../src/app/settings';
import { VERSION } from '../../src/common/package';
import type { Provider } from '../../src/store/engine/migrations';
import { ApiClient } from '../api-client';
import { withDatabase } from '../databases';
import type { Document } from '../../src/spec/document';
import { inPackage } from '../tools';
import { dumpPostgres, dumpSqlite } from './freeze-dumps';
import { createSampleData } from './freeze-sample-data';
import { surfaceOf } from './surface';

type Files = Record<string, string>;

const DAY_MS = 24 * 60 * 60 * 1000;
const GAMES = `built-in,${inPackage('docs/four-in-a-row.mjs')}`;

const asJson = (value: object) => format(JSON.stringify(value), { parser: 'json', printWidth: 160 });

/** Fills an empty database through the API. Gives what was stored and what the API answered, as JSON. */
async function fill(databaseUrl: string): Promise<string> {
  let time = new Date(Date.now() - DAY_MS);
  const nextDay = () => (time = new Date(time.getTime() + DAY_MS));
  const settings = readSettings({ PORT: '0', DATABASE_URL: databaseUrl, GAMES });
  const server = await startServer(settings, createLog('error'), { now: () => time });
  try {
    const sample = await createSampleData(new ApiClient(server.url), nextDay);
    return await asJson({ time, ...sample });
  } finally {
    await server.close();
  }
}

function freezeDatabase(provider: Provider): Promise<Files> {
  return withDatabase(provider, async ({ url }) => ({
    [`${provider}.json`]: await fill(url),
    [`${provider}.sql`]: provider === 'sqlite' ? dumpSqlite(url) : dumpPostgres(url),
  }));
}

async function freeze(force: boolean): Promise<void> {
  const folder = inPackage('tests/releases', VERSION);
  if (existsSync(folder) && !force) {
    console.error(`${VERSION} is frozen already. Raise the version, or add \`-- --force\` if it was never released.`);
    process.exitCode = 1;
    return;
  }
  const document = JSON.parse(readFileSync(inPackage('src/generated/openapi.json'), 'utf8')) as Document;
  const files = {
    'openapi.json': `${JSON.stringify(document, null, 2)}\n`,
    'surface.json': await asJson(surfaceOf(document)),
    ...(await freezeDatabase('sqlite')),
    ...(await freezeDatabase('postgresql')),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  console.log(`Froze ${VERSION} in ${folder}`);
}

void freeze(parseArgs({ options: { force: { type: 'boolean', default: false } } }).values.force);
