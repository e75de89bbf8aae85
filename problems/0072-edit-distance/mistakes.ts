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
]);
