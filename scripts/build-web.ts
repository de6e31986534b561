// Writes dist/web from src/web. Run generate.ts first.
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { inPackage } from './tools';

const MAX_GZIPPED_BYTES = 80_000;
const COPIED = ['index.html', 'icon.svg'];

const outdir = inPackage('dist/web');
const common = { outdir, bundle: true, minify: true, target: ['es2022', 'safari15.4'] };

rmSync(outdir, { recursive: true, force: true });
const entryPoints = { app: inPackage('src/web/main.tsx') };
const { outputs } = buildSync({ ...common, entryPoints, format: 'esm', splitting: true, metafile: true }).metafile;
// esbuild gives a part that is loaded later its own copy of styles that app.css has already.
for (const name of readdirSync(outdir)) if (/-\w+\.css$/.test(name)) rmSync(inPackage('dist/web', name));
const laterStyles = { teacher: inPackage('src/web/teacher/teacher.css'), own: inPackage('src/web/boards/own/own.css') };
buildSync({ ...common, entryPoints: laterStyles });
for (const name of COPIED) copyFileSync(inPackage('src/web', name), inPackage('dist/web', name));

function gzippedBytes(names: string[]): number {
  return Buffer.concat(names.map((name) => gzipSync(readFileSync(inPackage('dist/web', name))))).length;
}

/** A script with those that it cannot run without. */
function withImports(name: string): string[] {
  const { imports = [] } = Object.entries(outputs).find(([path]) => basename(path) === name)?.[1] ?? {};
  return [
    name,
    ...imports.flatMap(({ path, kind }) => (kind === 'import-statement' ? withImports(basename(path)) : [])),
  ];
}

const page = gzippedBytes([...new Set([...COPIED, 'app.css', ...withImports('app.js')])]);
const teacher = gzippedBytes(readdirSync(outdir).filter((name) => name.startsWith('teacher')));
if (page > MAX_GZIPPED_BYTES) throw new Error(`The web page is ${page} bytes gzipped, over ${MAX_GZIPPED_BYTES}.`);
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
console.error(`The web page is ${kB(page)} gzipped. Teachers load ${kB(teacher)} more.`);

buildSync({ ...common, entryPoints: { docs: inPackage('src/web/docs/main.ts') }, format: 'esm' });
