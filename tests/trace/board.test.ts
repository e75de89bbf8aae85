import { queensBoard } from '../../problems/0052-n-queens-ii/board';
import { drawOwnPicture } from '../../src/engine/trace/own-picture';
import { traceInput } from '../../src/engine/trace/trace';
import { replayOf } from './support';

/** Every drawing of the run, as its rows joined by slashes, without the attacked squares. */
async function boardsOf(problem: number, code: number | string, n = 4) {
  const replay = await replayOf(problem, code, String(n));
  const picture = drawOwnPicture(queensBoard, replay, replay.input);
  return picture?.shown
    .map((it) => picture.drawings[it])
    .map(({ rows }) => rows.join('/').replaceAll('x', '.'));
}

const solved = (boards?: string[]) =>
  [...new Set(boards)].filter((it) => it.match(/Q/g)?.length === 4).sort();
const ANSWERS = ['..Q./Q.../...Q/.Q..', '.Q../...Q/Q.../..Q.'];
const SAFE =
  'const safe = (qs, r, c) => qs.slice(0, r).every((q, i) => q !== c && Math.abs(q - c) !== r - i);';

const STYLES = {
  sets: `function totalNQueens(n) {
    const a = new Set(), b = new Set(), d = new Set();
    let found = 0;
    (function go(k) {
      if (k === n) return void found++;
      for (var t = 0; t < n; t++) {
        if (a.has(t) || b.has(k + t) || d.has(k - t)) continue;
        a.add(t); b.add(k + t); d.add(k - t); go(k + 1); a.delete(t); b.delete(k + t); d.delete(k - t);
      }
    })(0);
    return found;
  }`,
  'copied arrays and a callback': `${SAFE} function totalNQueens(n, placed = []) {
    if (placed.length === n) return 1;
    return [...Array(n).keys()].reduce((sum, c) => sum + (safe(placed, placed.length, c) ? totalNQueens(n, [...placed, c]) : 0), 0);
  }`,
  'a board that is filled column by column': `${SAFE} function totalNQueens(n) {
    const board = Array.from({ length: n }, () => Array(n).fill('.')), rows = [];
    function go(col) {
      for (let row = 0; row < n && col < n; row++) {
        if (!safe(rows, col, row)) continue;
        rows[col] = row; board[row][col] = 'Q'; go(col + 1); board[row][col] = '.';
      }
    }
    go(0);
  }`,
};

test.each([
  [52, 1],
  [52, 2],
  [51, 2],
])('problem %i, reference %i tries, places and takes back', async (problem, reference) => {
  const boards = await boardsOf(problem, reference);
  expect(solved(boards)).toEqual(ANSWERS);
  expect(boards).toEqual(
    expect.arrayContaining(['Q.../.!../..../....', 'Q.../..?./..../....', 'Q.../..-./..../....']),
  );
});

test('bit masks are read too, and half of the first row finds one board', async () => {
  const boards = await boardsOf(52, 3);
  expect(solved(boards)).toEqual([ANSWERS[1]]);
  expect(boards).toEqual(expect.arrayContaining(['Q.../..?./..../....', 'Q.../..-./..../....']));
});

test('a search through orderings shows its queens under attack', async () => {
  const boards = await boardsOf(51, 1);
  expect(solved(boards)).toEqual(ANSWERS);
  expect(boards).toContain('!.../.!../..!./...!');
});

test.each(Object.entries(STYLES))('a learner who uses %s gets the board', async (_, code) => {
  expect(solved(await boardsOf(52, code))).toEqual(ANSWERS);
});

test('a fault shows as queens that attack each other', async () => {
  const code = `function totalNQueens(n, row = 0, used = []) {
    for (let col = 0; col < n && row < n; col++) if (!used.includes(col)) totalNQueens(n, row + 1, [...used, col]);
  }`;
  expect(await boardsOf(52, code)).toContain('!.../.!../..../....');
});

test.each([
  ['a table', 'const totalNQueens = (n) => [1, 0, 0, 2][n - 1];'],
  [
    'some other recursion',
    'function totalNQueens(n) { const f = (k) => k < 2 ? k : f(k - 1) + f(k - 2); return f(n); }',
  ],
  [
    'columns in place of rows',
    `${SAFE} function totalNQueens(n, col = 0, qs = []) {
    for (let i = 0; i < n && col < n; i++) if (safe(qs, col, i)) totalNQueens(n, col + 1, [...qs, i]);
  }`,
  ],
  [
    'the bottom row first',
    `${SAFE} function totalNQueens(n, row = n - 1, qs = []) {
    for (let c = 0; c < n && row >= 0; c++) if (safe(qs, qs.length, c)) totalNQueens(n, row - 1, [...qs, c]);
  }`,
  ],
])('there is no board for %s', async (_, code) => {
  expect(await boardsOf(52, code)).toBeUndefined();
});

describe('queens that the code never takes back', () => {
  const UNDO = ' a.delete(t); b.delete(k + t); d.delete(k - t);';

  test('stay on a board of its own', async () => {
    const code = `function totalNQueens(n) {
      const board = Array.from({ length: n }, () => Array(n).fill('.'));
      const isFree = (r, c) => board.every((line, y) => y >= r || line.every((it, x) => it === '.' || (x !== c && Math.abs(x - c) !== r - y)));
      (function go(row) {
        for (let col = 0; col < n && row < n; col++) if (isFree(row, col)) { board[row][col] = 'Q'; go(row + 1); }
      })(0);
    }`;
    const boards = await boardsOf(52, code);
    expect(boards!.join()).not.toContain('-');
    expect(boards!.at(-1)).toBe('!!!!/..!!/..../....');
  });

  test('stay where only sets hold them', async () => {
    const boards = await boardsOf(52, STYLES.sets.replace(UNDO, ''));
    expect(boards!.join()).not.toContain('-');
    expect(boards!.at(-1)).toBe('Q.../..!!/..../....');
  });

  test('have no board where they are half taken back', async () => {
    expect(await boardsOf(52, STYLES.sets.replace(' b.delete(k + t);', ''))).toBeUndefined();
  });
});

test('a spec that names queensBoard gets the board', async () => {
  const { loaded, input } = await replayOf(51, 2, '4');
  const { picture } = await traceInput(loaded, loaded.problem.references()[1], input, true);
  expect(picture!.drawings.map(({ caption }) => caption)).toContain('2 of 4 placed.');
});
