import path from 'node:path';
import { findProblem } from '../src/engine/library/lookup';
import { listProblems } from '../src/engine/library/problem';
import { surveySolutions } from '../src/app/attempts';
import { PracticeFolder } from './support/practice-folder';

const readme = (title, titleZh) =>
  `---\ntitle: ${title}\ntitleZh: ${titleZh}\ndifficulty: easy\ntopic: Any\n---\n`;

function workspaceWith(solutions: Record<string, string> = {}) {
  const folder = new PracticeFolder({
    'problems/0003-longest-run/README.md': readme('Longest Run', '最长段'),
    'problems/0015-3sum/README.md': readme('3Sum', '三数之和'),
    'problems/0051-n-queens/README.md': readme('N-Queens', 'N 皇后'),
    'problems/0052-n-queens-ii/README.md': readme('N-Queens II', 'N 皇后 II'),
    'problems/0152-max-product/README.md': readme('Greatest Product', '乘积'),
    'problems/0003-longest-run/stub.ts': 'function longestRun() {}',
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
