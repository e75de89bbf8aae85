import { mistakes } from 'interview-kata/spec';

function onlyCounts(s: string): boolean {
  const count = (char: string): number => s.split(char).length - 1;
  return Math.abs(count('(') - count(')')) <= count('*');
}

function closesLaterBrackets(s: string): boolean {
  let fewest = 0;
  let most = 0;
  for (const char of s) {
    fewest += char === '(' ? 1 : -1;
    most += char === ')' ? -1 : 1;
    if (most < 0) return false;
  }
  return fewest <= 0;
}

function ignoresOpenBrackets(s: string): boolean {
  let available = 0;
  for (const char of s) {
    available += char === ')' ? -1 : 1;
    if (available < 0) return false;
  }
  return true;
}

function neverSkipsAStar(s: string): boolean {
  const memo = Array.from(s, () => new Map<number, boolean>());

  function canBalance(index: number, open: number): boolean {
    if (open < 0) return false;
    if (index === s.length) return open === 0;
    if (!memo[index].has(open)) {
      const changes = s[index] === '(' ? [1] : s[index] === ')' ? [-1] : [1, -1];
      memo[index].set(
        open,
        changes.some((change) => canBalance(index + 1, open + change)),
      );
    }
    return memo[index].get(open)!;
  }

  return canBalance(0, 0);
}

export default mistakes([
  {
    flaw: 'compares the numbers of brackets and stars, and ignores their order',
    verdict: 'wrong-answer',
    solution: onlyCounts,
  },
  {
    flaw: 'lets a star close a bracket that opens after it',
    verdict: 'wrong-answer',
    solution: closesLaterBrackets,
  },
  {
    flaw: 'never checks that every opening bracket is closed',
    verdict: 'wrong-answer',
    solution: ignoresOpenBrackets,
  },
  {
    flaw: 'makes every star a bracket, although a star may stand for nothing',
    verdict: 'wrong-answer',
    solution: neverSkipsAStar,
  },
]);
