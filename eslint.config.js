const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const typescript = require('typescript-eslint');

const UNLISTED_SENTENCE = {
  selector: "NewExpression[callee.name='Refusal'][arguments.1.type=/Literal$/]",
  message: 'What a player reads belongs in src/text/catalogues/en.json. Name it here with `phrase`.',
};
const HTTP_WORDS = /\b(GET|POST|PUT|PATCH|Authorization|Bearer|If-Match|Idempotency-Key|Parlour-Player|curl)\b/;
const LETTERS = /[A-Za-z]/;
const SPOKEN = /^(aria-label|label|title|placeholder|alt|action|text|problem|caption|back)$/;

module.exports = defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated', '*.config.js', '*.cjs'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**', 'scripts/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-restricted-syntax': ['error', UNLISTED_SENTENCE],
      // tsoa names a schema after an interface, but not after an alias.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['src/*/**'],
    ignores: ['src/{http,web,app}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        UNLISTED_SENTENCE,
        ...['Literal[value', 'TemplateElement[value.raw'].map((text) => ({
          selector: `${text}=${HTTP_WORDS}]`,
          message: 'The core knows no transport. Give the refusal a `remedy`, and word it in src/http/remedies.ts.',
        })),
      ],
    },
  },
  {
    files: ['src/web/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[`JSXText[value=${LETTERS}]`, `JSXAttribute[name.name=${SPOKEN}] > Literal[value=${LETTERS}]`].map(
          (selector) => ({ selector, message: 'What the page says belongs in the catalogue. Name it here with `t`.' }),
        ),
      ],
    },
  },
  {
    files: ['src/{games,kit}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
