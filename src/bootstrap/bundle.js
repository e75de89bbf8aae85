// Keeps the compiled tool on disk, where Jest and the judge's process can load it.
const fs = require('node:fs');
const path = require('node:path');
const { packageRoot, sourceStamp, sourceVersions } = require('./sources.js');
const { checksumOf, readEntry, writeEntry } = require('./store.js');

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * @typedef {object} Manifest
 * @property {string} cache The folder of the cache.
 * @property {Record<string, string>} versions See `sourceVersions`.
 * @property {Record<string, string>} checksums Of each compiled file, by its name.
 */

/** @type {Manifest | undefined} */
let current;

/**
 * The files that this process has used. A watch outlives both the cache and the sources.
 * @type {Map<string, Uint8Array>}
 */
let held = new Map();

/** The second is for a package that its user cannot write to. */
function* cacheFolders() {
  yield path.join(packageRoot, '.cache');
  const name = checksumOf(packageRoot, Buffer.alloc(0)).toString('hex', 0, 8);
  yield path.join(require('node:os').homedir(), '.cache', 'interview-kata', name);
}

/** @returns {Manifest} */
function manifest() {
  if (current) return current;
  const stamp = sourceStamp();
  for (const cache of cacheFolders()) {
    const stored = readEntry(path.join(cache, 'data', 'manifest'), stamp);
    if (stored) return (current = JSON.parse(stored.toString()));
  }
  return rebuild();
}

/** @returns {Manifest} */
function rebuild() {
  // Taken first, so that a source which is saved during the build makes the next command build again.
  const [stamp, versions] = [sourceStamp(), sourceVersions()];
  held = require('./build.js').build();
  const checksums = Object.fromEntries(
    [...held].map(([name, code]) => [name, checksumOf(name, code).toString('hex')]),
  );
  const failures = [];
  for (const cache of cacheFolders()) {
    current = { cache, versions, checksums };
    try {
      for (const [name, code] of held) save(pathOf(name), code);
      writeEntry(path.join(cache, 'data', 'manifest'), stamp, Buffer.from(JSON.stringify(current)));
      removeOldBundles();
      return current;
    } catch (error) {
      failures.push(String(error));
    }
  }
  throw new Error(`Cannot save the compiled tool. Free some space or allow writing:
${failures.join('\n')}`);
}

/** It is named after the content of the sources, so commands of two versions can run at once. */
function bundleFolder() {
  const { cache, versions } = manifest();
  return path.join(cache, 'bundles', versions.src);
}

/** @param {string} name */
function pathOf(name) {
  return path.join(bundleFolder(), `${name}.js`);
}

/**
 * The code of one entry point, such as `cli`. Its file is put back if it is missing or damaged.
 * @param {string} name
 * @returns {Uint8Array}
 */
function bundleCode(name) {
  const file = pathOf(name);
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
  const known = held.get(name);
  if (known) {
    if (size !== known.length) save(file, known);
    return known;
  }
  const code = size ? fs.readFileSync(file) : Buffer.alloc(0);
  if (checksumOf(name, code).toString('hex') === manifest().checksums[name]) held.set(name, code);
  else rebuild();
  return held.get(name) ?? code;
}

/**
 * The path of one entry point, whose file is sound.
 * @param {string} name
 */
function bundleFile(name) {
  bundleCode(name);
  return pathOf(name);
}

/** Checks every file that the judge's process may load. */
function restoreJudge() {
  for (const name of Object.keys(manifest().checksums)) {
    if (/^(watchdog|worker|sealed)|\.probe$/.test(name)) bundleCode(name);
  }
}

/**
 * Another command may be reading the file, so it is replaced in one step.
 * @param {string} file
 * @param {Uint8Array} code
 */
function save(file, code) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const temporary = `${file}.${process.pid}`;
  fs.writeFileSync(temporary, code);
  fs.renameSync(temporary, file);
}

/** A recent one may belong to a command that is still running. */
function removeOldBundles() {
  const parent = path.dirname(bundleFolder());
  for (const name of fs.readdirSync(parent)) {
    const folder = path.join(parent, name);
    const modified = fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    const isOld = folder !== bundleFolder() && Date.now() - modified > DAY_MS;
    if (isOld) fs.rmSync(folder, { recursive: true, force: true });
  }
}

module.exports = { manifest, bundleFolder, bundleCode, bundleFile, restoreJudge };
