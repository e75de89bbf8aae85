import { mistakes } from 'interview-kata/spec';

function leavesTheOnlyRow(s: string, numRows: number): string {
  const rows = Array.from({ length: numRows }, (): string[] => []);
  let row = 0;
  let direction = 1;
  for (const character of s) {
    rows[row].push(character);
    if (row === 0) direction = 1;
    else if (row === numRows - 1) direction = -1;
    row += direction;
  }
  return rows.flat().join('');
}

function jumpsBackToTheTop(s: string, numRows: number): string {
  const rows = new Array<string>(numRows).fill('');
  for (let index = 0; index < s.length; index++) rows[index % numRows] += s[index];
  return rows.join('');
}

function sharesOneRow(s: string, numRows: number): string {
  if (numRows === 1) return s;
  const rows = new Array<string[]>(numRows).fill([]);
  const period = 2 * numRows - 2;
  for (let index = 0; index < s.length; index++) {
    rows[Math.min(index % period, period - (index % period))].push(s[index]);
  }
  return rows.flat().join('');
}

function readsPastTheEnd(s: string, numRows: number): string {
  if (numRows === 1) return s;
  const period = 2 * numRows - 2;
  let result = '';
  for (let row = 0; row < numRows; row++) {
    for (let start = 0; start + row < s.length; start += period) {
      result += s[start + row];
      if (row > 0 && row < numRows - 1) result += s[start + period - row];
    }
  }
  return result;
}

export default mistakes([
  {
    flaw: 'moves down to a second row even when there is only one',
    verdict: 'runtime-error',
    solution: leavesTheOnlyRow,
  },
  {
    flaw: 'jumps from the bottom row straight to the top, instead of climbing back',
    verdict: 'wrong-answer',
    solution: jumpsBackToTheTop,
  },
  {
    flaw: 'puts every character in every row, as happens when the rows share one array',
    verdict: 'wrong-answer',
    solution: sharesOneRow,
  },
  {
    flaw: 'reads past the end of the string on the way up, and adds "undefined" to the answer',
    verdict: 'wrong-answer',
    solution: readsPastTheEnd,
  },
]);
