// Compiles the benchmarks and runs them. Usage: npm run bench [section] [problem...]
const path = require('node:path');
const { buildSync } = require('esbuild');

const outfile = path.join(__dirname, '..', '.cache', 'bench.js');
buildSync({
  entryPoints: [path.join(__dirname, 'main.ts')],
  outfile,
  bundle: true,
  packages: 'external',
  external: ['#bootstrap/*'],
  platform: 'node',
  supported: { 'dynamic-import': false },
});
require(outfile);
