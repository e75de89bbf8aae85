import { existsSync } from 'node:fs';
import { bundleFile } from '#bootstrap/bundle';
import type { Config } from 'jest';
import { findWorkspace } from '../../engine/library/workspace';
import { currentPlan } from './plan';

/** With no backslash class in it, since on Windows Jest rewrites both kinds of slash. */
export const SPEC_PATTERN = '/problems/[0-9]+-[^/]+/spec[.]ts$';

const OWN_TEST_PATTERN = '/solutions/.*[.](test|spec)[.][cm]?[jt]s$';

export function createConfig(): Config {
  const workspace = findWorkspace();
  const plan = currentPlan();
  const folders = plan
    ? [...new Set(plan.items.map(({ problem }) => problem.folder))]
    : workspace.problemFolders;
  const hasTests = !plan || plan.tests.length > 0;
  const tsconfig = {
    target: 'ES2022',
    module: 'CommonJS',
    isolatedModules: true,
    allowJs: true,
    esModuleInterop: true,
  };
  return {
    rootDir: workspace.root,
    roots: [...folders, ...(hasTests ? [workspace.solutions] : [])].filter((it) => existsSync(it)),
    testRegex: [SPEC_PATTERN, OWN_TEST_PATTERN],
    // An installed package's specs are under node_modules, which Jest skips unless told.
    haste: { retainAllFiles: true },
    testPathIgnorePatterns: ['/solutions/(.*/)?([.]archive|node_modules)/'],
    watchman: false,
    runner: bundleFile('jest-runner'),
    testResultsProcessor: bundleFile('jest-guard'),
    reporters: [bundleFile('jest-reporter'), ['summary', { summaryThreshold: Infinity }]],

    // The rest is for the learner's own tests.
    transform: { '[.][cm]?[jt]s$': [bundleFile('jest-transformer'), { tsconfig }] },
    transformIgnorePatterns: ['/node_modules/', '/[.]cache/'],
    setupFiles: [bundleFile('jest-globals')],
    moduleNameMapper: { '^interview-kata/spec$': bundleFile('jest-globals') },
    // LeetCode's packages may be installed beside us rather than beside the learner's files.
    modulePaths: require.resolve.paths('lodash') ?? [],
  };
}
