// Writes dist from src. Run generate.ts first.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { transpileDeclaration } from 'typescript';
import { inPackage, runTool } from './tools';

rmSync(inPackage('dist'), { recursive: true, force: true });
runTool('typescript', 'tsc', []);
chmodSync(inPackage('dist/main.js'), 0o755);
writeFileSync(
  inPackage('dist/index.d.ts'),
  transpileDeclaration(readFileSync(inPackage('src/index.ts'), 'utf8'), {}).outputText,
);

runTool('typescript', 'tsc', ['--project', 'src/web']);
runTool('tsx', 'tsx', ['scripts/build-web.ts']);
