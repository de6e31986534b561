// Writes docs/openapi.json. With --check, fails if it is stale, has lint errors or breaks a past release.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Document } from '../../src/spec/document';
import { inPackage, runTool } from '../tools';
import { surfaceOf, type Surface } from './surface';
import { breaksBetween } from './surface-breaks';

const PUBLISHED = 'docs/openapi.json';
const RELEASES = 'tests/releases';

// A checkout on Windows may have changed the line ends, in files and so in the descriptions taken from them.
const read = (...path: string[]) =>
  readFileSync(inPackage(...path), 'utf8')
    .replaceAll('\r\n', '\n')
    .replaceAll('\\r\\n', '\\n');

const document = JSON.parse(read('src/generated/openapi.json')) as Document;
const text = `${JSON.stringify(document, null, 2)}\n`;

function staleness(): string[] {
  const isCurrent = existsSync(inPackage(PUBLISHED)) && read(PUBLISHED) === text;
  return isCurrent ? [] : [`${PUBLISHED} is stale. Run npm run spec, and commit it.`];
}

function lintFaults(): string[] {
  const offline = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  try {
    runTool('@redocly/cli', 'redocly', ['lint', PUBLISHED, '--config', 'scripts/release/redocly.yaml'], offline);
    return [];
  } catch {
    return [`${PUBLISHED} does not pass Redocly's lint: see above.`];
  }
}

function breaks(): string[] {
  const releases = readdirSync(inPackage(RELEASES), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  if (releases.length === 0) return [`${RELEASES} has no release to compare with. Run npm run freeze.`];
  return releases.flatMap(({ name }) => {
    const frozen = JSON.parse(read(RELEASES, name, 'surface.json')) as Surface;
    // The release's own document also has what its frozen surface did not record, such as bounds.
    const documented = surfaceOf(JSON.parse(read(RELEASES, name, 'openapi.json')) as Document);
    const faults = [frozen, documented].flatMap((released) => breaksBetween(released, surfaceOf(document), name));
    return [...new Set(faults)].map((fault) => `Since ${name}, ${fault}.`);
  });
}

if (parseArgs({ options: { check: { type: 'boolean' } } }).values.check) {
  const faults = [...staleness(), ...lintFaults(), ...breaks()];
  console.log(faults.join('\n') || `${PUBLISHED} is current and valid, and keeps all that past releases had.`);
  if (faults.length > 0) process.exitCode = 1;
} else {
  writeFileSync(inPackage(PUBLISHED), text);
}
