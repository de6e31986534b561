// Writes dist/web from src/web. Run generate.ts first.
import { copyFileSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { inPackage } from './tools';

const MAX_GZIPPED_BYTES = 100_000;
const COPIED = ['index.html', 'icon.svg'];

buildSync({
  entryPoints: { app: inPackage('src/web/main.tsx'), 'try-it': inPackage('src/web/docs/try-it.ts') },
  outdir: inPackage('dist/web'),
  bundle: true,
  minify: true,
  target: ['es2020', 'safari15'],
});
for (const name of COPIED) copyFileSync(inPackage('src/web', name), inPackage('dist/web', name));

const gzipped = ['app.js', 'app.css', ...COPIED].map((name) => gzipSync(readFileSync(inPackage('dist/web', name))));
const bytes = Buffer.concat(gzipped).length;
if (bytes > MAX_GZIPPED_BYTES) throw new Error(`The web page is ${bytes} bytes gzipped, over ${MAX_GZIPPED_BYTES}.`);
console.error(`The web page is ${(bytes / 1000).toFixed(1)} kB gzipped.`);
