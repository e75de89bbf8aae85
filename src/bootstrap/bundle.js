// Plain JavaScript, because it runs before anything has been compiled.
const { fork } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { Script } = require('node:vm');

// Jest compares real paths, and on Windows only the native call corrects their letter case.
const packageRoot = fs.realpathSync.native(path.resolve(__dirname, '..', '..'));
const sourceRoot = path.join(packageRoot, 'src');
const DAY_MS = 24 * 60 * 60 * 1000;

const sourceFiles = fs
  .readdirSync(sourceRoot, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(^|[\\/])[\w.-]+\.([jt]sx?|css)$/.test(file))
  .sort();

const entryPoints = {
  cli: 'front/cli/program.ts',
  spec: 'engine/spec/index.ts',
  watchdog: 'engine/judge/child/watchdog.ts',
  worker: 'engine/judge/child/worker.ts',
  'jest-config': 'front/jest/config.ts',
  'jest-runner': 'front/jest/runner.ts',
  'jest-globals': 'front/jest/globals.ts',
  'jest-transformer': 'front/jest/transformer.ts',
  'jest-guard': 'front/jest/guard.ts',
  'jest-reporter': 'front/jest/reporter.ts',
  sealed: 'engine/judge/sealed/inside.ts',
  'sealed-host': 'engine/judge/sealed/host.ts',
  ...Object.fromEntries(
    sourceFiles
      .filter((file) => file.endsWith('.probe.ts'))
      .map((file) => [path.basename(file, '.ts'), `./${file}`]),
  ),
};

/** Nearly every command needs these, and finding their many files costs more than running them. */
const INLINED = [
  'commander',
  'fastest-levenshtein',
  'js-yaml',
  'picocolors',
  'pure-rand',
  'string-width',
  'wrap-ansi',
];

/** Written last. It holds a hash of the other files, which a power cut can leave empty. */
const SEAL = 'seal';

/** @typedef {Map<string, Uint8Array>} Files */

/**
 * This process's bundle. Its files are kept, because a watch outlives both the cache and the sources.
 * @type {{ folder: string, files: Files } | undefined}
 */
let current;

/**
 * The folder that holds the compiled tool, built now if need be. It is named after the content of
 * the sources, so a stale bundle is never found.
 * @returns {string}
 */
function bundleFolder() {
  if (current) return current.folder;
  const name = hashSources();
  const folders = [
    path.join(packageRoot, '.cache', 'bundles', name),
    // For a package that its user cannot write to.
    path.join(os.homedir(), '.cache', 'interview-kata', name),
  ];
  for (const folder of folders) {
    const files = readSound(folder);
    if (files) return (current = { folder, files }).folder;
  }
  return (current = buildInFirstWritable(folders)).folder;
}

/** Puts back whatever has been deleted or cut short since this process started. */
function restoreBundle() {
  const folder = bundleFolder();
  const files = current?.files ?? new Map();
  const sizeOf = (/** @type {string} */ name) =>
    fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.size;
  if ([...files].some(([name, content]) => sizeOf(name) !== content.length)) save(folder, files);
}

/** @returns {string} */
function hashSources() {
  const hash = createHash('sha256').update(packageRoot);
  hash.update(fs.readFileSync(path.join(packageRoot, 'package.json')));
  for (const file of sourceFiles) {
    hash.update(file).update(fs.readFileSync(path.join(sourceRoot, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/**
 * @param {string} folder
 * @returns {Files | undefined}
 */
function readSound(folder) {
  try {
    const names = Object.keys(entryPoints).map((name) => `${name}.js`);
    const files = new Map(names.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
    return fs.readFileSync(path.join(folder, SEAL), 'utf8') === sealOf(files) ? files : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Files} files */
function sealOf(files) {
  const hash = createHash('sha1');
  for (const name of Object.keys(entryPoints))
    hash.update(name).update(files.get(`${name}.js`) ?? '');
  return hash.digest('hex');
}

/**
 * @param {string} folder
 * @param {Files} files
 */
function save(folder, files) {
  fs.mkdirSync(folder, { recursive: true });
  const { sync: writeAtomically } = require('write-file-atomic');
  for (const [name, content] of files) {
    writeAtomically(path.join(folder, name), Buffer.from(content), { fsync: false });
  }
  writeAtomically(path.join(folder, SEAL), sealOf(files), { fsync: false });
}

/** @param {string[]} folders */
function buildInFirstWritable(folders) {
  const files = new Map(compile().map((file) => [path.basename(file.path), file.contents]));
  const failures = [];
  for (const folder of folders) {
    try {
      save(folder, files);
      removeOldSiblings(folder);
      return { folder, files };
    } catch (error) {
      failures.push(String(error));
    }
  }
  throw new Error(`Cannot save the compiled tool. Free some space or allow writing:
${failures.join('\n')}`);
}

/** @returns {import('esbuild').OutputFile[]} */
function compile() {
  const isInstalled = (/** @type {string} */ name) =>
    require.resolve.paths(name)?.some((folder) => fs.existsSync(path.join(folder, name)));
  const packages = Object.keys(require('../../package.json').dependencies);
  if (!packages.every(isInstalled)) {
    throw new Error(`Some dependencies are missing. Run "npm install" in ${packageRoot} first.`);
  }
  // Packages resolve from our own folder, wherever the bundle is saved.
  const anchor = JSON.stringify(path.join(packageRoot, 'package.json'));
  return require('esbuild').buildSync({
    absWorkingDir: sourceRoot,
    entryPoints,
    outdir: 'unused',
    write: false,
    bundle: true,
    external: ['interview-kata', ...packages.filter((name) => !INLINED.includes(name))],
    mainFields: ['module', 'main'],
    platform: 'node',
    target: 'node20',
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { strict: true } },
    banner: { js: `'use strict'; require &&= require('node:module').createRequire(${anchor});` },
    logLevel: 'silent',
  }).outputFiles;
}

/**
 * A recent sibling may belong to a command that is still running.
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

/** @type {import('node:child_process').ChildProcess | undefined} */
let startedAhead;

/**
 * Gives a new process for the judge.
 * @returns {import('node:child_process').ChildProcess}
 */
function startWatchdog() {
  const ready = startedAhead;
  startedAhead = undefined;
  if (ready) return ready;
  restoreBundle();
  return fork(bundleFile('watchdog'), {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // With Math.random seeded, one file always gets one verdict. The caller's own flags are left
    // out: they would move the limits, or open a second debugger.
    execArgv: ['--random-seed=1'],
    // Node parses extra certificates as it starts, which can double its start-up time.
    env: { ...process.env, NODE_OPTIONS: '', NODE_V8_COVERAGE: '', NODE_EXTRA_CA_CERTS: undefined },
  });
}

function launch() {
  let cli;
  try {
    cli = bundleFile('cli');
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`);
    process.exit(2);
  }
  // Its start is the longest wait of a judging, so it begins before the tool is even loaded.
  if (process.argv[2] === 'judge') startedAhead = startWatchdog();
  runWithCodeCache(cli);
  // The command takes it at once, unless it only prints help or an error.
  startedAhead?.kill();
}

/**
 * Runs a file of the bundle, and keeps V8's bytecode for the next run of the same command. Node
 * does this by itself only from version 22.
 * @param {string} file
 */
function runWithCodeCache(file) {
  const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
  const cache = path.join(
    path.dirname(file),
    'data',
    `${command.slice(0, 20)}.${process.version}.code`,
  );
  const digestOf = (/** @type {Uint8Array} */ bytes) => createHash('sha1').update(bytes).digest();
  const stored = fs.statSync(cache, { throwIfNoEntry: false })?.isFile()
    ? fs.readFileSync(cache)
    : Buffer.alloc(0);
  // V8 does not check the bytecode itself, and would crash on a damaged copy.
  const isSound = digestOf(stored.subarray(20)).equals(stored.subarray(0, 20));
  const source = `(function (require, module, __filename, __dirname) {${fs.readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, {
    filename: file,
    cachedData: isSound ? stored.subarray(20) : undefined,
  });
  if (!isSound || script.cachedDataRejected) {
    process.once('exit', () => {
      const bytes = script.createCachedData();
      try {
        fs.mkdirSync(path.dirname(cache), { recursive: true });
        fs.writeFileSync(cache, Buffer.concat([digestOf(bytes), bytes]));
      } catch {
        // It only saves time.
      }
    });
  }
  script.runInThisContext()(require, { exports: {} }, file, path.dirname(file));
}

module.exports = { packageRoot, bundleFolder, bundleFile, restoreBundle, startWatchdog, launch };
