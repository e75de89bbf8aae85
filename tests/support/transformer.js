// Compiles the tests and the source with esbuild, as `node kata` does. It hoists no `jest.mock`.
const { transformSync } = require('esbuild');

module.exports = {
  process: (source, file) =>
    transformSync(source, {
      loader: 'ts',
      format: 'cjs',
      target: 'node20',
      // Jest cannot run `import()` in a CommonJS file.
      supported: { 'dynamic-import': false },
      tsconfigRaw: { compilerOptions: { strict: true } },
      sourcefile: file,
      sourcemap: true,
      sourcesContent: false,
    }),
};
