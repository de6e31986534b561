// Writes src/generated: the alphabets, the catalogue's modules, the Prisma clients, the route table, the OpenAPI
// document and its types.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Route } from '../src/http/routing/route';
import type { Rules } from '../src/kit/rules';
import type * as Games from '../src/spec/with-games';
import { writeAlphabets } from './alphabets';
import { decoratorFaults } from './openapi/decorators';
import type * as Finishing from './openapi/document';
import type { Document } from '../src/spec/document';
import { PROVIDERS, schemaFor } from './providers';
import { writeTexts } from './texts';
import { inPackage, runTool } from './tools';

const CONTROLLERS = 'src/http/controllers';

function checkDecorators(): void {
  const faults = readdirSync(inPackage(CONTROLLERS), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => decoratorFaults(join(CONTROLLERS, name), readFileSync(inPackage(CONTROLLERS, name), 'utf8')));
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

async function generate(): Promise<void> {
  checkDecorators();
  // Prisma would download a schema engine that generating does not use. Any existing file stands in for it.
  // Nor does it use a database, so a DATABASE_URL that prisma.config.ts would refuse must not stop it.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1', DATABASE_URL: '' };
  const schema = readFileSync(inPackage('prisma/schema.prisma'), 'utf8');
  mkdirSync(inPackage('src/generated'), { recursive: true });
  writeAlphabets();
  writeTexts();
  for (const provider of PROVIDERS) {
    const file = inPackage('src/generated', `${provider}.prisma`);
    writeFileSync(file, schemaFor(provider, schema));
    runTool('prisma', 'prisma', ['generate', '--no-hints', '--schema', file], offline);
  }
  runTool('tsoa', 'tsoa', ['spec-and-routes']);

  // These load the server's own code, which needs what has just been generated.
  const load = createRequire(__filename);
  const { finishDocument } = load('./openapi/document') as typeof Finishing;
  const { ROUTES } = load('../src/generated/routes') as { ROUTES: Route[] };
  const draft = JSON.parse(readFileSync(inPackage('src/generated/tsoa.json'), 'utf8')) as Document;
  const { withGames } = load('../src/spec/with-games') as typeof Games;
  const { BUILT_IN_GAMES } = load('../src/games') as { BUILT_IN_GAMES: Rules[] };
  const base = await finishDocument(draft, ROUTES);
  writeFileSync(inPackage('src/generated/openapi-base.json'), JSON.stringify(base));
  writeFileSync(inPackage('src/generated/openapi.json'), JSON.stringify(withGames(base, BUILT_IN_GAMES)));
  const typing = ['src/generated/openapi.json', '--output', 'src/generated/api.d.ts'];
  runTool('openapi-typescript', 'openapi-typescript', typing);
}

void generate();
