import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));
const locked = JSON.parse(read('package-lock.json')).packages;

test("npm may run the SQLite driver's install script, and is told to skip every other", () => {
  const withScripts = Object.keys(locked)
    .filter((path) => path !== '' && locked[path].hasInstallScript)
    .map((path) => path.split('node_modules/').at(-1));
  expect(withScripts).toContain('better-sqlite3');
  expect(manifest.allowScripts).toEqual(
    Object.fromEntries(withScripts.map((name) => [name, name === 'better-sqlite3'])),
  );
});

test.each(['README.md', 'docs/installing.md'])('%s gives the versions of Node that `engines` does', (page) => {
  const versions = manifest.engines.node.match(/[\d.]+/g).map((version) => `${version}+`);
  expect(read(page)).toContain(`Node ${versions.slice(0, -1).join(', ')} or ${versions.at(-1)}`);
});

test("the WebAssembly schema engine is pinned to the commit of Prisma's own engine", () => {
  const pinned = manifest.devDependencies['@prisma/schema-engine-wasm'];
  expect(pinned).toBe(locked['node_modules/@prisma/engines-version'].version);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(Object.keys(locked).filter((path) => 'resolved' in locked[path])).toEqual([]);
});

test('git ignores .env, where the manual puts a password', () => {
  expect(read('.gitignore').split(/\r?\n/)).toContain('.env');
});
