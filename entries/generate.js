// Writes the `interview-kata/spec` entry from src/engine/spec. Usage: npm run entries [-- --check]
// The result is committed, because an install from git with scripts off cannot build it.
const fs = require('node:fs');
const path = require('node:path');
const { generateDtsBundle } = require('dts-bundle-generator');
const { bundleFile } = require('../src/bootstrap/bundle.js');
const { packageRoot } = require('../src/bootstrap/sources.js');

const HEADER = '// Generated from src/engine/spec by `npm run entries`. Do not edit.\n';

const [types] = generateDtsBundle(
  [
    {
      filePath: path.join(packageRoot, 'src', 'engine', 'spec', 'index.ts'),
      output: { noBanner: true },
    },
  ],
  { preferredConfigPath: path.join(__dirname, 'tsconfig.json') },
);

// `import { spec }` finds only those names of a CommonJS file that are spelled out in it.
const names = Object.keys(require(bundleFile('spec'))).sort();
const code = `const vocabulary = require(require('../src/bootstrap/bundle.js').bundleFile('spec'));

${names.map((name) => `exports.${name} = vocabulary.${name};\n`).join('')}`;

for (const [name, body] of Object.entries({ 'spec.js': code, 'spec.d.ts': types })) {
  const file = path.join(__dirname, name);
  if (!process.argv.includes('--check')) {
    fs.writeFileSync(file, HEADER + body);
  } else if (fs.readFileSync(file, 'utf8') !== HEADER + body) {
    process.stderr.write(`entries/${name} is out of date. Run: npm run entries\n`);
    process.exitCode = 1;
  }
}
