// Runs the tool's tests, except those that passed with the same files before. A test depends on the
// whole tool, and on each problem whose number it or one of its helpers mentions. A clean checkout runs
// every test.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { runCLI } = require('jest');
const { packageRoot } = require('#bootstrap/sources');
const { readEntry, writeEntry } = require('#bootstrap/store');

const NOT_THE_TOOL = ['.cache', '.git', 'coverage', 'node_modules', 'problems', 'solutions'];
const READS_EVERY_PROBLEM = /\b(library|plan|shipped|teaching)\.test\.ts$/;
/** Its numbers are settings, and never problems. */
const SUPPORT = path.join(__dirname, 'support');

function filesUnder(name) {
  const place = path.join(packageRoot, name);
  if (!fs.statSync(place).isDirectory()) return [name];
  return fs.readdirSync(place).flatMap((entry) => filesUnder(path.join(name, entry)));
}

function hashOf(files) {
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(fs.readFileSync(path.join(packageRoot, file)));
  return hash.digest('hex');
}

/** The text of a test, and of the helpers and recordings that it imports. */
function textWithHelpers(file) {
  const text = fs.readFileSync(file, 'utf8');
  const helpers = [...text.matchAll(/^(?:import|\}) .*'(\.[^']+)';\r?$/gm)]
    .map(([, name]) => path.resolve(file, '..', name.endsWith('.json') ? name : `${name}.ts`))
    .filter((it) => it.startsWith(__dirname) && !it.startsWith(SUPPORT) && fs.existsSync(it));
  return [text, ...helpers.map(textWithHelpers)].join('\n');
}

const toolFiles = fs
  .readdirSync(packageRoot)
  .filter((name) => !NOT_THE_TOOL.includes(name))
  .flatMap(filesUnder);
const problems = fs.readdirSync(path.join(packageRoot, 'problems')).map((name) => ({
  name,
  mention: new RegExp(`\\b0*${parseInt(name)}\\b`),
  hash: hashOf(filesUnder(path.join('problems', name))),
}));
const shared = [process.version, hashOf(toolFiles), problems.map(({ name }) => name)];

const tests = toolFiles
  .filter((file) => file.endsWith('.test.ts') && !file.includes('fixtures'))
  .map((name) => {
    const file = path.join(packageRoot, name);
    const text = textWithHelpers(file);
    const used = problems.filter((it) => READS_EVERY_PROBLEM.test(name) || it.mention.test(text));
    const key = JSON.stringify([shared, used.map(({ hash }) => hash)]);
    return { file, key, record: path.join(packageRoot, '.cache', 'passed', `${name}.key`) };
  });

async function main() {
  const changed = tests.filter(({ record, key }) => !readEntry(record, key));
  const skipped = tests.length - changed.length;
  if (skipped > 0) process.stdout.write(`${skipped} test files passed before and are unchanged.\n`);
  if (changed.length === 0) return;

  const config = path.join(__dirname, 'jest.config.js');
  const files = changed.map(({ file }) => file);
  const { results } = await runCLI({ config, runTestsByPath: true, _: files }, [packageRoot]);
  for (const { file, record, key } of changed) {
    const result = results.testResults.find(({ testFilePath }) => testFilePath === file);
    if (result && !result.failureMessage) writeEntry(record, key, Buffer.alloc(0));
  }
  process.exitCode = results.success ? 0 : 1;
}

void main();
