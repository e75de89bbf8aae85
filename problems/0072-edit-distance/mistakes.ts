import { mistakes } from 'interview-kata/spec';

function bordersAreZero(word1: string, word2: string): number {
  let above = new Array<number>(word2.length + 1).fill(0);
  for (const letter of word1) {
    const row = [0];
    for (let j = 1; j <= word2.length; j++) {
      row[j] =
        letter === word2[j - 1] ? above[j - 1] : 1 + Math.min(above[j - 1], above[j], row[j - 1]);
    }
    above = row;
  }
  return above[word2.length];
}

function neverReplaces(word1: string, word2: string): number {
  let above = Array.from({ length: word2.length + 1 }, (_, j) => j);
  for (const letter of word1) {
    const row = [above[0] + 1];
    for (let j = 1; j <= word2.length; j++) {
      row[j] = letter === word2[j - 1] ? above[j - 1] : 1 + Math.min(above[j], row[j - 1]);
    }
    above = row;
  }
  return above[word2.length];
}

function matchMakesEveryEditFree(word1: string, word2: string): number {
  let above = Array.from({ length: word2.length + 1 }, (_, j) => j);
  for (const letter of word1) {
    const row = [above[0] + 1];
    for (let j = 1; j <= word2.length; j++) {
      row[j] = Math.min(above[j - 1], above[j], row[j - 1]) + (letter === word2[j - 1] ? 0 : 1);
    }
    above = row;
  }
  return above[word2.length];
}

function leftoversCostOne(word1: string, word2: string): number {
  const known = Array.from(word1, () => new Array<number | undefined>(word2.length));
  function editsFrom(i: number, j: number): number {
    if (i === word1.length && j === word2.length) return 0;
    if (i === word1.length || j === word2.length) return 1;
    known[i][j] ??=
      word1[i] === word2[j]
        ? editsFrom(i + 1, j + 1)
        : 1 + Math.min(editsFrom(i + 1, j + 1), editsFrom(i + 1, j), editsFrom(i, j + 1));
    return known[i][j];
  }
  return editsFrom(0, 0);
}

export default mistakes([
  {
    flaw: 'leaves the first row and column at 0, as if reaching an empty word were free',
    verdict: 'wrong-answer',
    solution: bordersAreZero,
  },
  {
    flaw: 'only inserts and deletes, and so counts a replacement as two edits',
    verdict: 'wrong-answer',
    solution: neverReplaces,
  },
  {
    flaw: 'makes insertion and deletion free too where the letters match',
    verdict: 'wrong-answer',
    solution: matchMakesEveryEditFree,
  },
  {
    flaw: 'counts one edit when a word runs out, however many letters the other word has left',
    verdict: 'wrong-answer',
    solution: leftoversCostOne,
  },
]);
