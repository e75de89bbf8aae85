import { runInThisContext } from 'node:vm';
import { totalNQueens as withList } from '../problems/0052-n-queens-ii/solution1';
import { totalNQueens as withFlags } from '../problems/0052-n-queens-ii/solution2';
import { totalNQueens as withMasks } from '../problems/0052-n-queens-ii/solution3';

describe.each([
  ['solution1', withList],
  ['solution2', withFlags],
  ['solution3', withMasks],
])('%s beyond the constraints', (_, totalNQueens) => {
  // Evaluated outside Jest's sandbox, where each lookup of `Math` is slow.
  const solve = runInThisContext(`(${totalNQueens})`);

  test.each([
    [10, 724],
    [11, 2680],
    [12, 14200],
  ])('n = %i has %i arrangements', (n, count) => {
    expect(solve(n)).toBe(count);
  });
});
