import { existsSync } from 'node:fs';
import path from 'node:path';
import { bundleFile, packageRoot } from 'interview-kata/bundle';
import type { Config } from 'jest';
import { findWorkspace } from '../library/workspace';
import { readTestPlan } from '../practice/test-plan';

export function createConfig(): Config {
  const workspace = findWorkspace();
  const plan = readTestPlan();
  const folders = plan ? Object.keys(plan.files) : workspace.problemFolders;
  return {
    rootDir: workspace.root,
    roots: folders.filter((folder) => existsSync(folder)),
    testRegex: String.raw`[\\/]problems[\\/]\d+-[^\\/]+[\\/]spec\.ts$`,
    // An installed package's specs are under node_modules, which Jest skips unless told.
    haste: { retainAllFiles: true },
    testPathIgnorePatterns: [],
    transformIgnorePatterns: [],
    watchman: false,
    transform: {
      '\\.ts$': [require.resolve('ts-jest'), { tsconfig: path.join(packageRoot, 'tsconfig.json') }],
    },
    moduleNameMapper: { '^interview-kata/spec$': bundleFile('spec') },
    testRunner: bundleFile('jest-runner'),
    setupFilesAfterEnv: [bundleFile('jest-adapter')],
    reporters: [bundleFile('jest-reporter'), ['summary', { summaryThreshold: Infinity }]],
  };
}
