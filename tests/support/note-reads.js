// Lists the files of shipped problems that each test file reads, for `run-changed.js`.
const fs = require('node:fs');
const path = require('node:path');
const { packageRoot } = require('#bootstrap/sources');

const PROBLEMS = path.join(packageRoot, 'problems') + path.sep;
const { appendFileSync, cpSync, readFileSync } = fs;
const noted = new Set();

const listOf = (test) => path.join(packageRoot, '.cache', 'reads', test);

/** Loads this file into every process that is started from now on. */
function noteReads() {
  const { NODE_OPTIONS = '' } = process.env;
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --require ${JSON.stringify(__filename)}`;
  process.env.KATA_TEST_READS = 'on';
}

/** What is read from now on, here or in a new process, belongs to this test file. */
function beginList(test) {
  if (!process.env.KATA_TEST_READS) return;
  fs.mkdirSync(path.dirname(listOf(test)), { recursive: true });
  fs.writeFileSync(listOf(test), '');
  process.env.KATA_TEST_FILE = test;
}

function readsOf(test) {
  const lines = fs.existsSync(listOf(test)) ? readFileSync(listOf(test), 'utf8').split('\n') : [];
  return [...new Set(lines)].filter(Boolean);
}

function note(source) {
  const test = process.env.KATA_TEST_FILE;
  const file = test && typeof source === 'string' ? path.resolve(source) : '';
  if (!file.startsWith(PROBLEMS) || noted.has(test + file)) return;
  // A Jest that a test starts looks through every file for imports, which changes no result.
  if (new Error().stack.includes('jest-haste-map')) return;
  noted.add(test + file);
  appendFileSync(listOf(test), `${path.relative(packageRoot, file)}\n`);
}

fs.readFileSync = (file, ...rest) => (note(file), readFileSync(file, ...rest));
fs.cpSync = (source, ...rest) => (note(source), cpSync(source, ...rest));

module.exports = { noteReads, beginList, readsOf };
