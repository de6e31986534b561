// Writes dist/web from src/web. Run generate.ts first.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { TEXTS_FOLDER } from './texts';
import { inPackage } from './tools';

const MAX_GZIPPED_BYTES = 80_000;

const outdir = inPackage('dist/web');
const common = { outdir, bundle: true, minify: true, charset: 'utf8' as const, target: ['es2022', 'safari15.4'] };
const built = (pattern: RegExp) => readdirSync(outdir).filter((name) => pattern.test(name));

rmSync(outdir, { recursive: true, force: true });
const entryPoints = { app: inPackage('src/web/main.ts') };
const { inputs, outputs } = buildSync({
  ...common,
  entryPoints,
  format: 'esm',
  splitting: true,
  metafile: true,
}).metafile;
// esbuild gives a part that is loaded later its own copy of styles that app.css has already.
for (const name of built(/-\w+\.css$/)) rmSync(join(outdir, name));
const laterStyles = { teacher: inPackage('src/web/teacher/teacher.css'), own: inPackage('src/web/boards/own/own.css') };
buildSync({ ...common, entryPoints: laterStyles });
const texts = buildSync({ ...common, entryPoints: [`${TEXTS_FOLDER}/*.js`], format: 'esm', metafile: true }).metafile;
buildSync({ ...common, entryPoints: { docs: inPackage('src/web/docs/main.ts') }, format: 'esm' });
copyFileSync(inPackage('src/web/icon.svg'), join(outdir, 'icon.svg'));

function licenceOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join('\n\n');
}

const packages = Object.keys({ ...inputs, ...texts.inputs }).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeFileSync(join(outdir, 'licences.txt'), [...new Set(packages)].sort().map(licenceOf).join('\n\n----\n\n'));

/** A script with those that it cannot run without. */
function withImports(name: string): string[] {
  const { imports = [] } = Object.entries(outputs).find(([path]) => basename(path) === name)?.[1] ?? {};
  return [
    name,
    ...imports.flatMap(({ path, kind }) => (kind === 'import-statement' ? withImports(basename(path)) : [])),
  ];
}

const scripts = [...new Set(['app.js', ...built(/^start-/)].flatMap(withImports))];
// Otherwise each would be asked for only once the one before had arrived.
const preloads = scripts.map((name) => `<link rel="modulepreload" href="/assets/${name}" />`).join('');
const html = readFileSync(inPackage('src/web/index.html'), 'utf8').replace('</head>', `${preloads}$&`);
writeFileSync(join(outdir, 'index.html'), html);

function gzippedBytes(...names: string[]): number {
  return Buffer.concat(names.map((name) => gzipSync(readFileSync(join(outdir, name))))).length;
}

const longestTexts = Math.max(...built(/^texts-page-/).map((name) => gzippedBytes(name)));
const page = gzippedBytes('index.html', 'icon.svg', 'app.css', ...scripts) + longestTexts;
if (page > MAX_GZIPPED_BYTES) throw new Error(`The web page is ${page} bytes gzipped, over ${MAX_GZIPPED_BYTES}.`);
console.error(`The web page is ${(page / 1000).toFixed(1)} kB gzipped, in its longest language.`);
