// Starts the command line.
const path = require('node:path');
const { Script } = require('node:vm');
const { bundleCode, bundleFile, manifest } = require('./bundle.js');
const { readEntry, writeEntry } = require('./store.js');

function launch() {
  const command = /^[a-z]{1,20}$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
  try {
    manifest();
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`);
    process.exit(2);
  }
  // Its start is the longest wait of a judging, so it begins before the tool is even loaded.
  if (command === 'judge') require('./judge-process.js').withHeadStart(() => runCli(command));
  else runCli(command);
}

/**
 * Keeps V8's bytecode for the next run of the command. Node can do this itself only from version 22.
 * @param {string} command
 */
function runCli(command) {
  const [code, file] = [Buffer.from(bundleCode('cli')).toString(), bundleFile('cli')];
  const { cache, checksums } = manifest();
  const [entry, key] = [
    path.join(cache, 'data', `${command}.code`),
    checksums.cli + process.version,
  ];
  const cachedData = readEntry(entry, key);
  const source = `(function (require, module, __filename, __dirname) {${code}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once('exit', () => writeEntry(entry, key, script.createCachedData()));
  }
  script.runInThisContext()(require, { exports: {} }, file, path.dirname(file));
}

module.exports = { launch };
