const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const tseslint = require('typescript-eslint');

/** The folders of `src/`, top first. A folder may import only from those on later rows. */
const layers = [
  ['cli'],
  ['jest'],
  ['practice', 'authoring', 'importer'],
  ['report', 'page'],
  ['trace'],
  ['feedback'],
  ['judge'],
  ['library'],
  ['compile', 'live'],
  ['spec', 'syntax'],
  ['support'],
];

const importsPointDown = layers.flatMap((row, depth) =>
  row.map((folder) => {
    const banned = layers.slice(0, depth + 1).flatMap((names) => names.filter((n) => n !== folder));
    const pattern = {
      regex: `^(\\.\\./)+(${banned.join('|')})(/|$)`,
      message: 'Imports point down the list in docs/architecture.md. Move the shared code down.',
    };
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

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
  importsPointDown,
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
