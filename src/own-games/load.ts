import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isObject } from '../kit/json';

/** The file that a path, a file URL or a package's name stands for, as seen from the working folder. */
export async function fileOf(name: string): Promise<string> {
  const path = name.startsWith('file:') ? fileURLToPath(name) : name;
  if (path.startsWith('.') || isAbsolute(path) || (/\.[cm]?[jt]s$/.test(path) && existsSync(path))) {
    try {
      return createRequire(__filename).resolve(resolve(path));
    } catch (cause) {
      throw new Error(`there is no file ${resolve(path)}`, { cause });
    }
  }
  // Node can look a package up as `import` does only from the file that asks.
  const { resolve: resolveImport } = await import('import-meta-resolve');
  return fileURLToPath(resolveImport(name, pathToFileURL(resolve('index.js')).href));
}

export async function defaultExportOf(file: string): Promise<unknown> {
  const { default: exported } = (await import(pathToFileURL(file).href)) as { default?: unknown };
  // CommonJS that was compiled from ESM has it one level down.
  return isObject(exported) && 'default' in exported ? exported.default : exported;
}
