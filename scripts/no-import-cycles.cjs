// An ESLint rule. The usual plugins pass over type-only imports, which tangle the source just as much.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { dirname, relative, resolve } = require('node:path');
const { preProcessFile } = require('typescript');

const parsed = new Map();

function fileOf(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const base = resolve(dirname(importer), specifier.replace(/\.js$/, ''));
  return ['.ts', '.tsx', '/index.ts'].map((ending) => resolve(base + ending)).find(existsSync);
}

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (parsed.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = preProcessFile(readFileSync(file, 'utf8'));
    parsed.set(file, { mtimeMs, files: importedFiles.flatMap(({ fileName }) => fileOf(file, fileName) ?? []) });
  }
  return parsed.get(file).files;
}

/** A chain of imports from one file to another, if there is one. */
function chain(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

module.exports = {
  meta: { type: 'problem', messages: { cycle: 'Imports go round in a circle: {{files}}.' } },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]'(node) {
      const imported = fileOf(context.filename, String(node.source.value));
      const files = imported && chain(imported, context.filename, new Set());
      if (!files) return;
      context.report({
        node,
        messageId: 'cycle',
        data: { files: files.map((file) => relative('.', file)).join(' → ') },
      });
    },
  }),
};
