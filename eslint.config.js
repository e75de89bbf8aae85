const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const tseslint = require('typescript-eslint');
const imports = require('./eslint.imports.js');

module.exports = defineConfig(
  globalIgnores(['solutions/', '.cache/', 'coverage/', 'tests/fixtures/', 'entries/spec.*']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{src,problems,bench}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: {
        Buffer: 'readonly',
        __dirname: 'readonly',
        __filename: 'readonly',
        process: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { imports },
    rules: { 'imports/point-down': 'error', 'imports/no-circles': 'error' },
  },
  {
    files: ['src/front/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              // From `filter`, `naming` and `time`, front ends take only names and formats.
              regex: '/app/(?!(kata|filter|naming|time)$)|/engine/pipeline$',
              allowTypeImports: true,
              message: 'A front end calls Kata. Add a method to src/app/kata.ts.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['problems/*/solution*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration',
          message: 'A reference stands alone, so that it can be pasted into LeetCode.',
        },
      ],
    },
  },
  { files: ['problems/*/stub.ts'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
);
