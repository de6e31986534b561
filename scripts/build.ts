// Writes dist from src. Run generate.ts first.
import { chmodSync, rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { inPackage, runTool } from './tools';

rmSync(inPackage('dist'), { recursive: true, force: true });
runTool('typescript', 'tsc', []);
chmodSync(inPackage('dist/main.js'), 0o755);

runTool('typescript', 'tsc', ['--project', 'src/web']);
buildSync({
  entryPoints: { 'try-it': inPackage('src/web/docs/try-it.ts') },
  outdir: inPackage('dist/web'),
  bundle: true,
  minify: true,
  target: 'es2020',
});
