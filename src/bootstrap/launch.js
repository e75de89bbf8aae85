// Starts the command line.
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');
const { bundleCode, bundleFile, manifest } = require('./bundle.js');
const { checksumOf, readEntry, writeEntry } = require('./store.js');

/** Every edited attempt is parsed, and to compile the parser takes longer than that does. */
const PARSER = /@babel[\\/]parser[\\/]lib[\\/]index\.js$/;

function launch() {
  const command = /^[a-z]{1,20}$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
  try {
    manifest();
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`);
    process.exit(2);
  }
  // Its start is the longest wait of a judging, so it begins before the tool is even loaded.
  if (command === 'judge') require('./judge-process.js').warmUp();

  const loadUsually = require.extensions['.js'];
  require.extensions['.js'] = (module, file) =>
    PARSER.test(file) ? run('parser', file, readFileSync(file), module) : loadUsually(module, file);
  run(command, bundleFile('cli'), bundleCode('cli'), { exports: {} });
}

/**
 * Runs a CommonJS file, and keeps V8's bytecode for the next time. Node can do this itself only from
 * version 22.
 * @param {string} slot
 * @param {string} file
 * @param {Uint8Array} code
 * @param {{ exports: unknown }} module
 */
function run(slot, file, code, module) {
  const entry = path.join(manifest().cache, 'data', `${slot}.code`);
  const key = checksumOf(process.version, code).toString('hex');
  const cachedData = readEntry(entry, key);
  const source = `(function (exports, require, module, __filename, __dirname) {${Buffer.from(code)}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once('exit', () => writeEntry(entry, key, script.createCachedData()));
  }
  script.runInThisContext()(module.exports, createRequire(file), module, file, path.dirname(file));
}

module.exports = { launch };
