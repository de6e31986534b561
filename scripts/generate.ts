// Writes src/generated: the Prisma client, the route table and the OpenAPI document.
import { readFileSync, writeFileSync } from 'node:fs';
import { finishDocument } from './openapi/document';
import type { Document } from './openapi/schemas';
import { inPackage, runTool } from './tools';

async function generate(): Promise<void> {
  // Prisma would download a schema engine that generating does not use. Any existing file stands in for it.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  runTool('prisma', 'prisma', ['generate', '--no-hints'], offline);
  runTool('tsoa', 'tsoa', ['spec-and-routes']);

  const draft = JSON.parse(readFileSync(inPackage('src/generated/tsoa.json'), 'utf8')) as Document;
  writeFileSync(inPackage('src/generated/openapi.json'), JSON.stringify(await finishDocument(draft)));
}

void generate();
