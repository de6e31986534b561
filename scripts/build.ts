// Writes dist from src. Run generate.ts first.
import { chmodSync, rmSync } from 'node:fs';
import { inPackage, runTool } from './tools';

rmSync(inPackage('dist'), { recursive: true, force: true });
runTool('typescript', 'tsc', []);
chmodSync(inPackage('dist/main.js'), 0o755);

runTool('typescript', 'tsc', ['--project', 'src/web']);
runTool('tsx', 'tsx', ['scripts/build-web.ts']);
