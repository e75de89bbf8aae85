// Compiles the source for the tests with esbuild, as `node kata` does.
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
