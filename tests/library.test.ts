import path from 'node:path';
import { findProblem } from '../src/engine/library/lookup';
import { listProblems } from '../src/engine/library/problem';
import { surveySolutions } from '../src/app/attempts';
import { PracticeFolder } from './support/practice-folder';

const readme = (title, titleZh, more = '') =>
  `---\ntitle: ${title}\ntitleZh: ${titleZh}\n${more}difficulty: easy\ntopic: Any\n---\n`;

function workspaceWith(solutions: Record<string, string> = {}) {
  const folder = new PracticeFolder({
    'problems/0003-longest-run/README.md': readme(
      'Longest Run',
      '最长段',
      'neetcode: best-streak\n',
    ),
    'problems/0015-3sum/README.md': readme('3Sum', '三数之和'),
    'problems/0051-n-queens/README.md': readme('N-Queens', 'N 皇后'),
    'problems/0052-n-queens-ii/README.md': readme('N-Queens II', 'N 皇后 II'),
    'problems/0152-max-product/README.md': readme('Greatest Product', '乘积'),
    'problems/0003-longest-run/stub.ts': 'function longestRun() {}',
    'problems/0003-longest-run/spec.ts': "spec({ otherEntries: ['bestStreak'] });",
    'problems/0542-03-matrix/README.md': readme('03 Matrix', '矩阵'),
    'problems/0999-broken/README.md': '---\ntitle: [\n---\n',
  });
  for (const [name, source] of Object.entries(solutions)) folder.write(`solutions/${name}`, source);
  const problemFolders = [folder.path('problems')];
  return { root: folder.root, solutions: folder.path('solutions'), problemFolders };
}

describe('naming a problem', () => {
  const problems = listProblems(workspaceWith());

  test.each([
    ['52', 52],
    ['0052', 52],
    ['５２', 52],
    ['n-queens', 51],
    ['N-QUEENS II', 52],
    ['0052-n-queens-ii', 52],
    ['problems/0052-n-queens-ii/', 52],
    ['.\\problems\\0051-n-queens\\spec.ts', 51],
    ['n 皇后', 51],
    ['52. N 皇后 II', 52],
    ['3', 3],
    ['3sum', 15],
    ['greatest', 152],
    ['best-streak', 3],
    ['broken', 999],
  ])('%s is problem %i', (query, number) => {
    expect(findProblem(problems, query).number).toBe(number);
  });

  test.each([
    ['queens', /fits 2 problems[^]*51\. N-Queens[^]*52\. N-Queens II/],
    ['longest-rnu', /Did you mean:\n +3\. Longest Run/],
    ['5', /No problem is called "5"/],
    ['', /No problem is called ""/],
  ])('"%s" is refused', (query, message) => {
    expect(() => findProblem(problems, query)).toThrow(message);
  });
});

describe('sorting the files in solutions/', () => {
  async function survey(files: Record<string, string>) {
    const workspace = workspaceWith(files);
    const { attempts, strays, unshipped } = await surveySolutions(
      workspace,
      listProblems(workspace),
    );
    return {
      attempts: attempts.map(({ problem }) => problem.number),
      strays: strays.map((file) => path.basename(file)),
      ...(unshipped.length > 0 && { unshipped: unshipped.length }),
    };
  }

  test.each([
    ['52.ts', 52],
    ['n-queens-ii.js', 52],
    ['52.n-queens-ii.ts', 52],
    ['[52]N 皇后 II.JS', 52],
    ['52-bitmask.mjs', 52],
    ['n-queens-ii (1).ts', 52],
    ['0052-n-queens-ii.2.ts', 52],
    ['0052-n-queens-ii.3.ts', 52],
    ['52-3.ts', 52],
    ['nQueens.ts', 51],
    ['3-sum.ts', 15],
    ['3sum.v2.ts', 15],
    ['0052-n-queens-ii/3.ts', 52],
    ['52/index.ts', 52],
    ['3/52.ts', 52],
    ['week 3/52.ts', 52],
    ['n-queens/3sum.ts', 15],
    ['2026-12-29-n-queens.ts', 51],
    ['20261229_52.js', 52],
    ['15.03.2026 longest run.js', 3],
    ['n-queens-2026-1-5.ts', 51],
  ])('%s is an attempt at %i', async (name, number) => {
    expect(await survey({ [name]: '' })).toEqual({ attempts: [number], strays: [] });
  });

  test.each([
    'mine.ts',
    '51-n-queens-ii.ts',
    '52.py',
    '52.ts.txt',
    'longest-rnu.ts',
    'mine.cases.txt',
  ])('%s is reported', async (name) => {
    expect(await survey({ [name]: '' })).toEqual({ attempts: [], strays: [name] });
  });

  test.each([
    ['03-matrix.js', 'var updateMatrix;', { attempts: [542], strays: [] }],
    ['03-matrix.v2.js', 'var updateMatrix;', { attempts: [542], strays: [] }],
    ['3-keys-keyboard.js', 'var minSteps;', { attempts: [], strays: ['3-keys-keyboard.js'] }],
    ['3-window.js', 'var longestRun;', { attempts: [3], strays: [] }],
    ['1249.minimum-remove.js', 'var minRemove;', { attempts: [], strays: [], unshipped: 1 }],
    ['1249-minimum-remove/solution.py', '', { attempts: [], strays: [], unshipped: 1 }],
    ['minimum-remove.js', 'var minRemove;', { attempts: [], strays: [], unshipped: 1 }],
    ['my-attempt.js', 'var longestRun;', { attempts: [], strays: ['my-attempt.js'] }],
    ['33.js', 'var longestRun;', { attempts: [], strays: ['33.js'] }],
  ])('%s is told apart by its name and its code', async (name, source, expected) => {
    expect(await survey({ [name]: source })).toEqual(expected);
  });

  const SOLVES = 'function longestRun(s) {}';

  test.each([
    ['0015-longest-run.js', SOLVES],
    ['0015-longest-run/solution.js', SOLVES],
    ['1036-longest-run/solution.js', SOLVES],
    ['2026-12-29-longest-run/index.js', SOLVES],
    ['3-window.js', 'class Solution { bestStreak(s) {} }'],
  ])('%s is an attempt, as its code shows', async (name, source) => {
    expect(await survey({ [name]: source })).toEqual({ attempts: [3], strays: [] });
  });

  test.each([
    ['2026-12-29-warm-up.js', SOLVES],
    ['2026-longest-run-retry.js', SOLVES],
    ['2026-12-29.js', SOLVES],
    ['2026-12/warm-up.js', SOLVES],
    ['2026-practice.js', `${SOLVES}\nfunction main() { longestRun(''); }`],
    ['1229-warm-up.js', 'exports.longestRun = (s) => 0;'],
    ['my-attempt.js', 'class Solution { longestRun(s) {} }'],
    ['my-attempt.js', 'function bestStreak(s) {}'],
    ['monday/submission-1.js', SOLVES],
  ])('%s holds a shipped entry, and so is not set aside', async (name, source) => {
    const strays = [path.basename(name)];
    expect(await survey({ [name]: source })).toEqual({ attempts: [], strays });
  });

  test.each([
    ['1004-longest-run-ii.js', SOLVES],
    ['1004.最长段-ii.js', SOLVES],
    ['1249-minimum-remove.js', `${SOLVES}\nfunction minRemove(s) { return longestRun(s); }`],
    ['1249-minimum-remove.js', 'function Finder() {}\nFinder.prototype.longestRun = (s) => 0;'],
  ])("%s only shares an entry's name", async (name, source) => {
    expect(await survey({ [name]: source })).toEqual({ attempts: [], strays: [], unshipped: 1 });
  });

  test('being imported does not hide a solution that no attempt runs', async () => {
    const files = {
      '3.ts': `import { size } from './3-other'; size();\n${SOLVES}`,
      '3-other.ts': `export function size() {}\n${SOLVES}`,
      'mine.ts': `export ${SOLVES}`,
      'mine.test.ts': "import { longestRun } from './mine'; longestRun();",
    };
    expect(await survey(files)).toEqual({ attempts: [3, 3], strays: ['mine.ts'] });
  });

  test("NeetCode's export has one attempt for each shipped problem, and no stray", async () => {
    const course = 'export/Data Structures & Algorithms';
    const workspace = workspaceWith({
      [`${course}/best-streak/submission-9.js`]: '',
      [`${course}/best-streak/submission-10.ts`]: '',
      [`${course}/best-streak/submission-11.py`]: '',
      [`${course}/n-queens/submission-0.js`]: '',
      [`${course}/3-keys-keyboard/submission-0.js`]: SOLVES,
      [`${course}/3-keys-keyboard/submission-1.js`]: SOLVES,
      'export/Design Patterns/singleton/submission-0.js': 'class Singleton {}',
    });
    const found = await surveySolutions(workspace, listProblems(workspace));
    expect(
      found.attempts.map(({ problem, file }) => [problem.number, path.basename(file)]),
    ).toEqual([
      [3, 'submission-10.ts'],
      [51, 'submission-0.js'],
    ]);
    expect([found.strays.length, found.unshipped.length]).toEqual([0, 3]);
  });

  test("an attempt that another problem's attempt imports is still judged", async () => {
    const files = {
      '51-masks.ts': 'export const a = 1;',
      '52.ts': 'export { a } from "./51-masks";',
    };
    expect(await survey(files)).toEqual({ attempts: [51, 52], strays: [] });
  });

  test('helpers, notes and hidden files are neither', async () => {
    const files = {
      '52.ts': 'import { a } from "./52-board"; a();',
      '52-board.ts': 'export { a } from "./lib/deep";',
      'lib/deep.js': 'export const a = () => 1;',
      'notes.md': '',
      'globals.d.ts': '',
      '.archive/51.ts': '',
    };
    expect(await survey(files)).toEqual({ attempts: [52], strays: [] });
  });
});
