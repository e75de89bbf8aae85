import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { readText } from '../support/decode';
import { messageOf, UserError } from '../support/errors';
import { isFile, tryToWrite, writeAtomically } from '../support/files';

const PACKAGE = 'interview-kata';
/** The file of the package that declares LeetCode's globals for an editor. */
const GLOBAL_TYPES = 'entries/practice.d.ts';
const OLD_GLOBAL_TYPES = 'src/judge/leetcode-globals.d.ts';
const SCRIPTS = { start: 'node kata start', test: 'node kata test', web: 'node kata web' };
/** What `npm init` writes for `test`. Nobody will miss it. */
const PLACEHOLDER_SCRIPT = /no test specified/;

interface Manifest {
  name?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface Initialised {
  written: string[];
  /** Scripts that the folder already uses for something else. */
  keptScripts: string[];
}

/** Makes `root` a practice folder. It adds what is missing, and replaces no file. */
export function initPracticeFolder(root: string): Initialised {
  const manifestFile = path.join(root, 'package.json');
  const manifest = readManifest(manifestFile);
  if (manifest.name === PACKAGE) {
    throw new UserError(
      'A checkout is a practice folder already. Name another: node kata init ../practice',
    );
  }
  const launcher = path.join(root, 'kata.js');
  if (existsSync(launcher) && !readText(launcher).includes(PACKAGE)) {
    throw new UserError(`${launcher} is in the way. Rename it, or choose another folder.`);
  }

  upgradePracticeFolder(root);
  const files = templates();
  const written = Object.keys(files).filter((name) => !existsSync(path.join(root, name)));
  for (const name of written) writeAtomically(path.join(root, name), files[name]);

  const before = JSON.stringify(manifest);
  const scripts = (manifest.scripts ??= {});
  const keptScripts: string[] = [];
  for (const [name, command] of Object.entries(SCRIPTS)) {
    if (!scripts[name] || PLACEHOLDER_SCRIPT.test(scripts[name])) scripts[name] = command;
    if (scripts[name] !== command) keptScripts.push(name);
  }
  if (!(PACKAGE in { ...manifest.dependencies, ...manifest.devDependencies })) {
    // By path, because the name on the registry is not this package.
    manifest.dependencies = { ...manifest.dependencies, [PACKAGE]: `file:${packageRoot}` };
  }
  if (JSON.stringify(manifest) !== before) {
    writeAtomically(manifestFile, `${JSON.stringify(manifest, undefined, 2)}\n`);
    written.unshift('package.json');
  }
  return { written, keptScripts };
}

/** Mends the files that an earlier `init` wrote. Every other byte of them stays as it is. */
export function upgradePracticeFolder(root: string): void {
  for (const folder of ['.', 'problems', 'solutions']) {
    const file = path.join(root, folder, 'tsconfig.json');
    const text = isFile(file) ? readFileSync(file, 'latin1') : '';
    if (!text.includes(OLD_GLOBAL_TYPES)) continue;
    tryToWrite(file, Buffer.from(text.replaceAll(OLD_GLOBAL_TYPES, GLOBAL_TYPES), 'latin1'));
  }
}

function readManifest(file: string): Manifest {
  try {
    return existsSync(file) ? { ...(JSON.parse(readText(file)) as Manifest) } : {};
  } catch (error) {
    throw new UserError(
      `Cannot read ${file}: ${messageOf(error)}. Correct it, and run this again.`,
    );
  }
}

/** They point into the package rather than copy from it, so that an upgrade need not touch them. */
function templates(): Record<string, string> {
  const shipped = (name: string): string => readText(path.join(packageRoot, name));
  const globals = `../node_modules/${PACKAGE}/${GLOBAL_TYPES}`;
  const tsconfig = (base: string): string => {
    const config = {
      extends: `../node_modules/${PACKAGE}/${base}`,
      compilerOptions: { rootDir: '..' },
      include: ['**/*', globals],
    };
    return `${JSON.stringify(config, undefined, 2)}\n`;
  };
  return {
    // `import()` works whether or not the folder's package is a module.
    'kata.js': `import('${PACKAGE}/kata.js');\n`,
    'jest.config.cjs': `module.exports = require('${PACKAGE}/jest-config');\n`,
    '.gitignore': 'node_modules\n.cache/\n',
    '.gitattributes': shipped('.gitattributes'),
    '.vscode/launch.json': shipped('.vscode/launch.json'),
    '.vscode/settings.json': shipped('.vscode/settings.json'),
    '.vscode/tasks.json': shipped('.vscode/tasks.json'),
    'problems/tsconfig.json': tsconfig('tsconfig.json'),
    'solutions/tsconfig.json': tsconfig('solutions/tsconfig.json'),
    'solutions/README.md': shipped('solutions/README.md'),
  };
}
