// Plain JavaScript, because it runs before anything has been compiled.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const packageRoot = path.resolve(__dirname, '..', '..');
const sourceRoot = path.join(packageRoot, 'src');
const DAY_MS = 24 * 60 * 60 * 1000;

const entryPoints = {
  cli: 'cli/program.ts',
  spec: 'spec/index.ts',
  watchdog: 'judge/child/watchdog.ts',
  worker: 'judge/child/worker.ts',
  'jest-config': 'jest/config.ts',
  'jest-runner': 'jest/runner.ts',
  'jest-adapter': 'jest/adapter.ts',
  'jest-reporter': 'jest/reporter.ts',
  // A probe runs in the worker, and is listed as 'name.probe': 'folder/name.probe.ts'.
};

/** @type {string | undefined} */
let currentFolder;

/**
 * The folder that holds the compiled tool, built now if need be. It is named after the content of
 * the sources, so a stale bundle is never found.
 * @returns {string}
 */
function bundleFolder() {
  if (currentFolder) return currentFolder;
  const name = hashSources();
  const caches = [
    path.join(packageRoot, '.cache', 'bundles'),
    // For a package that its user cannot write to.
    path.join(os.homedir(), '.cache', 'interview-kata'),
  ];
  const folders = caches.map((cache) => path.join(cache, name));
  currentFolder = folders.find(isComplete) ?? buildInFirstWritable(folders);
  return currentFolder;
}

/** @returns {string} */
function hashSources() {
  const hash = createHash('sha256').update(packageRoot);
  hash.update(fs.readFileSync(path.join(packageRoot, 'package.json')));
  for (const file of fs.readdirSync(sourceRoot, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!/(^|[\\/])[\w.-]+\.[jt]s$/.test(file)) continue;
    hash.update(file).update(fs.readFileSync(path.join(sourceRoot, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** @param {string} folder */
function isComplete(folder) {
  return Object.keys(entryPoints).every((name) => fs.existsSync(path.join(folder, `${name}.js`)));
}

/**
 * @param {string[]} folders
 * @returns {string}
 */
function buildInFirstWritable(folders) {
  const files = compile();
  const failures = [];
  for (const folder of folders) {
    try {
      fs.mkdirSync(folder, { recursive: true });
      for (const file of files) {
        // Renamed into place, so that a second process never loads half a file.
        const target = path.join(folder, path.basename(file.path));
        fs.writeFileSync(`${target}.${process.pid}`, file.contents);
        fs.renameSync(`${target}.${process.pid}`, target);
      }
      removeOldSiblings(folder);
      return folder;
    } catch (error) {
      failures.push(String(error));
    }
  }
  throw new Error(`Cannot save the compiled tool. Free some space or allow writing:
${failures.join('\n')}`);
}

/** @returns {import('esbuild').OutputFile[]} */
function compile() {
  if (!require.resolve.paths('esbuild')?.some((dir) => fs.existsSync(path.join(dir, 'esbuild')))) {
    throw new Error(`The dependencies are missing. Run "npm install" in ${packageRoot} first.`);
  }
  // Packages resolve from our own folder, wherever the bundle is saved.
  const anchor = JSON.stringify(path.join(packageRoot, 'package.json'));
  return require('esbuild').buildSync({
    absWorkingDir: sourceRoot,
    entryPoints,
    outdir: 'unused',
    write: false,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { strict: true } },
    banner: { js: `'use strict'; require = require('node:module').createRequire(${anchor});` },
    logLevel: 'silent',
  }).outputFiles;
}

/**
 * A recent sibling may belong to a watch that is still running.
 * @param {string} folder
 */
function removeOldSiblings(folder) {
  const cache = path.dirname(folder);
  for (const name of fs.readdirSync(cache)) {
    const sibling = path.join(cache, name);
    const modified = fs.statSync(sibling, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (sibling !== folder && Date.now() - modified > DAY_MS) {
      fs.rmSync(sibling, { recursive: true, force: true });
    }
  }
}

/**
 * @param {string} name
 * @returns {string}
 */
function bundleFile(name) {
  return path.join(bundleFolder(), `${name}.js`);
}

function launch() {
  let cli;
  try {
    cli = bundleFile('cli');
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`);
    process.exit(2);
  }
  require(cli);
}

module.exports = { packageRoot, bundleFolder, bundleFile, launch };
