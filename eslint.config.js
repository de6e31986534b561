const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const typescript = require('typescript-eslint');

module.exports = defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated', '*.config.js'] },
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
);
