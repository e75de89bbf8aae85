import { mistakes } from 'interview-kata/spec';

function takesTheFirstMatch(text1: string, text2: string): number {
  let [length, from] = [0, 0];
  for (const letter of text1) {
    const found = text2.indexOf(letter, from);
    if (found !== -1) [length, from] = [length + 1, found + 1];
  }
  return length;
}

function sharesOneRow(text1: string, text2: string): number {
  const table = new Array<number[]>(text1.length + 1).fill(new Array(text2.length + 1).fill(0));
  for (let i = 1; i <= text1.length; i++) {
    for (let j = 1; j <= text2.length; j++) {
      table[i][j] =
        text1[i - 1] === text2[j - 1]
          ? table[i - 1][j - 1] + 1
          : Math.max(table[i - 1][j], table[i][j - 1]);
    }
  }
  return table[text1.length][text2.length];
}

function addsToTheBestNeighbour(text1: string, text2: string): number {
  const row = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    for (let j = 1; j <= text2.length; j++) {
      row[j] = Math.max(row[j], row[j - 1]) + (letter === text2[j - 1] ? 1 : 0);
    }
  }
  return row[text2.length];
}

function zeroIsFalsy(text1: string, text2: string): number {
  const known = Array.from(text1, () => new Array<number>(text2.length).fill(0));
  function longest(i: number, j: number): number {
    if (i === text1.length || j === text2.length) return 0;
    known[i][j] ||=
      text1[i] === text2[j]
        ? 1 + longest(i + 1, j + 1)
        : Math.max(longest(i + 1, j), longest(i, j + 1));
    return known[i][j];
  }
  return longest(0, 0);
}

export default mistakes([
  {
    flaw: 'pairs each letter of text1 with its next match in text2, and never skips a match, even when that would be better',
    verdict: 'wrong-answer',
    solution: takesTheFirstMatch,
  },
  {
    flaw: 'keeps all rows in one array, as fill(row) does, and so reads a diagonal that it has overwritten',
    verdict: 'wrong-answer',
    solution: sharesOneRow,
  },
  {
    flaw: 'adds a match to the cell above or to the left, not the diagonal, and so uses a letter twice',
    verdict: 'wrong-answer',
    solution: addsToTheBestNeighbour,
  },
  {
    flaw: 'does not remember a length of 0, and so takes exponential time where no letters match',
    verdict: 'time-limit',
    solution: zeroIsFalsy,
  },
]);
