const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const typescript = require('typescript-eslint');
const noImportCycles = require('./scripts/no-import-cycles.cjs');

/** Each folder of src, with the folders that it may import from. */
const LAYERS = {
  games: [],
  profanity: ['games'],
  store: ['games'],
  people: ['games', 'profanity', 'store'],
  words: ['games', 'profanity', 'store', 'people'],
  scores: ['games', 'store', 'people'],
  challenges: ['games', 'store', 'people', 'words', 'scores'],
  play: ['games', 'store', 'people', 'words', 'scores', 'challenges'],
  http: ['games', 'people', 'words', 'scores', 'challenges', 'play'],
  mcp: ['games', 'people', 'scores', 'challenges', 'play', 'http'],
  web: [],
};

/** Imports that belong to one folder alone. */
const PRIVATE = {
  store: '^(@prisma/|better-sqlite3$|pg$)|/generated/(sqlite|postgresql)/',
  http: '^(express|@tsoa/|node:http$)|/generated/(routes|openapi)',
};

const HTTP_WORDS = /\b(GET|POST|PUT|PATCH|Authorization|Bearer|If-Match|Idempotency-Key|Parlour-Player|curl)\b/;

const importRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const others = Object.keys(LAYERS).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${others.join('|')}|parlour|server|main)(/|$)`,
      message: 'See docs/architecture.md for the direction of imports.',
    },
    ...Object.entries(PRIVATE)
      .filter(([owner]) => owner !== folder)
      .map(([owner, regex]) => ({ regex, message: `Only src/${owner} may import this.` })),
  ];
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

module.exports = defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated', '*.config.js', 'scripts/*.cjs'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**', 'scripts/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // tsoa names a schema after an interface, but not after an alias.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  importRules,
  {
    files: ['src/**'],
    plugins: { parlour: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: { 'parlour/no-import-cycles': 'error' },
  },
  {
    files: Object.keys(LAYERS).flatMap((folder) => (folder === 'http' || folder === 'web' ? [] : `src/${folder}/**`)),
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Literal[value', 'TemplateElement[value.raw'].map((text) => ({
          selector: `${text}=${HTTP_WORDS}]`,
          message: 'The core knows no transport. Give the refusal a `remedy`, and word it in src/http/advice.ts.',
        })),
      ],
    },
  },
  {
    files: ['src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
