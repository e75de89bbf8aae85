// Runs the tool's tests, except those that passed with the same files before. A test depends on the
// whole tool, and on the files of problems that it read in that run. A clean checkout runs every test.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
// Before Jest, which keeps its own copy of `fs`.
const { noteReads, readsOf } = require('./support/note-reads.js');
const { runCLI } = require('jest');
const { memoize } = require('lodash');
const { packageRoot } = require('#bootstrap/sources');
const { readEntry, writeEntry } = require('#bootstrap/store');

const NOT_THE_TOOL = ['.cache', '.git', 'coverage', 'node_modules', 'problems', 'solutions'];
const PASSED = path.join(packageRoot, '.cache', 'passed');
/** A statement's front matter and title. */
const HEAD = /^[^]*?^# .*/m;

function filesUnder(name) {
  const place = path.join(packageRoot, name);
  if (!fs.statSync(place).isDirectory()) return [name];
  return fs.readdirSync(place).flatMap((entry) => filesUnder(path.join(name, entry)));
}

const hashOf = (value) => createHash('sha1').update(JSON.stringify(value)).digest('hex');
const textOf = (name) => fs.readFileSync(path.join(packageRoot, name), 'latin1');
const problemOf = memoize((name) => name.split(path.sep, 2).join(path.sep));
const isStatement = (name) => name === path.join(problemOf(name), 'README.md');
const isStub = (name) => name === path.join(problemOf(name), 'stub.ts');

const toolFiles = fs
  .readdirSync(packageRoot)
  .filter((name) => !NOT_THE_TOOL.includes(name))
  .flatMap(filesUnder);
const problems = fs.readdirSync(path.join(packageRoot, 'problems'));
const toolKey = hashOf([process.version, problems, toolFiles, toolFiles.map(textOf)]);
/** Read before the run, so that a file which is saved during it does not count as tested. */
const texts = new Map(filesUnder('problems').map((name) => [name, textOf(name)]));
const stubCount = [...texts.keys()].filter(isStub).length;
const filesBeside = memoize((problem) =>
  [...texts.keys()].filter((name) => problemOf(name) === problem),
);

/**
 * Changes with any of these files and folders. A list of problems reads each statement for its head,
 * and each stub to see that it is untouched, which `verify` proves. The rest of these two files counts
 * only if the test read more of that problem.
 */
function keyOf(reads) {
  const readsEveryStub = reads.filter(isStub).length === stubCount;
  const isListed = (name) => isStatement(name) || (readsEveryStub && isStub(name));
  const opened = new Set(reads.filter((name) => !isListed(name)).map(problemOf));
  const parts = reads.map((name) => {
    const [problem, text] = [problemOf(name), texts.get(name)];
    if (!opened.has(problem)) return isStatement(name) && (HEAD.exec(text)?.[0] ?? text);
    const files = filesBeside(problem);
    return [files, files.filter((it) => it.startsWith(name)).map((it) => texts.get(it))];
  });
  return hashOf([toolKey, reads, parts]);
}

async function main() {
  const tests = toolFiles.filter((file) => file.endsWith('.test.ts') && !file.includes('fixtures'));
  const recordOf = (test) => path.join(PASSED, `${test}.key`);
  const changed = tests.filter((test) => !readEntry(recordOf(test), keyOf(readsOf(test))));
  const skipped = tests.length - changed.length;
  if (skipped > 0) process.stdout.write(`${skipped} test files passed before and are unchanged.\n`);
  if (changed.length === 0) return;

  for (const test of changed) fs.rmSync(recordOf(test), { force: true });
  noteReads();

  const config = path.join(__dirname, 'jest.config.js');
  const files = changed.map((test) => path.join(packageRoot, test));
  const { results } = await runCLI({ config, runTestsByPath: true, _: files }, [packageRoot]);
  for (const { testFilePath, failureMessage } of results.testResults) {
    const test = path.relative(packageRoot, testFilePath);
    if (!failureMessage) writeEntry(recordOf(test), keyOf(readsOf(test)), Buffer.alloc(0));
  }
  process.exitCode = results.success ? 0 : 1;
}

void main();
