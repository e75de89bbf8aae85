// Compiles the tool.
const fs = require('node:fs');
const path = require('node:path');
const { packageRoot, sourceFiles } = require('./sources.js');

/** Each `<name>.probe.ts` is an entry point too. */
const ENTRY_POINTS = {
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
  'type-answers': 'front/web/type-answers.ts',
  sealed: 'engine/judge/sealed/inside.ts',
  'sealed-host': 'engine/judge/sealed/host.ts',
};

/** Nearly every command needs these, and finding their many files costs more than running them. */
const INLINED = [
  'commander',
  'fastest-levenshtein',
  'js-yaml',
  'picocolors',
  'pure-rand',
  'string-width',
  'ts-fsrs',
  'valibot',
  'wrap-ansi',
];

/**
 * The code of each entry point, by its name.
 * @returns {Map<string, Uint8Array>}
 */
function build() {
  const isInstalled = (/** @type {string} */ name) =>
    require.resolve.paths(name)?.some((folder) => fs.existsSync(path.join(folder, name)));
  const packages = Object.keys(require('../../package.json').dependencies);
  if (!packages.every(isInstalled)) {
    throw new Error(`Some dependencies are missing. Run "npm install" in ${packageRoot} first.`);
  }
  // Packages resolve from our own folder, wherever the bundle is saved. The sealed realm's first
  // file has no `require` at all.
  const anchor = JSON.stringify(path.join(packageRoot, 'package.json'));
  const probes = sourceFiles().filter((file) => file.endsWith('.probe.ts'));
  const { outputFiles } = require('esbuild').buildSync({
    absWorkingDir: path.join(packageRoot, 'src'),
    entryPoints: {
      ...ENTRY_POINTS,
      ...Object.fromEntries(probes.map((file) => [path.basename(file, '.ts'), `../${file}`])),
    },
    outdir: 'unused',
    write: false,
    bundle: true,
    external: ['#bootstrap/*', ...packages.filter((name) => !INLINED.includes(name))],
    mainFields: ['module', 'main'],
    platform: 'node',
    target: 'node20',
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { strict: true } },
    banner: { js: `'use strict'; require &&= require('node:module').createRequire(${anchor});` },
    logLevel: 'silent',
  });
  return new Map(outputFiles.map((file) => [path.basename(file.path, '.js'), file.contents]));
}

module.exports = { build };
