import { existsSync } from 'node:fs';
import path from 'node:path';
import { bundleFile, packageRoot } from 'interview-kata/bundle';
import type { Config } from 'jest';
import { listProblems } from '../library/problem';
import { findWorkspace } from '../library/workspace';
import { readTestPlan } from './handover';

/** With no backslash class in it, since on Windows Jest rewrites both kinds of slash. */
export const SPEC_PATTERN = '/problems/[0-9]+-[^/]+/spec[.]ts$';

export function createConfig(): Config {
  const workspace = findWorkspace();
  const planned = readTestPlan()?.problems;
  const folders = planned
    ? listProblems(workspace).flatMap((it) => (planned.includes(it.folderName) ? it.folder : []))
    : workspace.problemFolders;
  return {
    rootDir: workspace.root,
    roots: folders.filter((folder) => existsSync(folder)),
    testRegex: SPEC_PATTERN,
    // An installed package's specs are under node_modules, which Jest skips unless told.
    haste: { retainAllFiles: true },
    testPathIgnorePatterns: [],
    transformIgnorePatterns: [],
    watchman: false,
    transform: {
      '[.]ts$': [require.resolve('ts-jest'), { tsconfig: path.join(packageRoot, 'tsconfig.json') }],
    },
    moduleNameMapper: { '^interview-kata/spec$': bundleFile('spec') },
    testRunner: bundleFile('jest-runner'),
    setupFilesAfterEnv: [bundleFile('jest-adapter')],
    testResultsProcessor: bundleFile('jest-guard'),
    reporters: [bundleFile('jest-reporter'), ['summary', { summaryThreshold: Infinity }]],
  };
}
