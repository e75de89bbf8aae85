import { mistakes } from 'interview-kata/spec';

const VALUES: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };

function addsEverything(s: string): number {
  return [...s].reduce((total, symbol) => total + VALUES[symbol], 0);
}

function subtractsBeforeAnEqual(s: string): number {
  let total = 0;
  for (let i = 0; i < s.length; i++) {
    total += VALUES[s[i]] <= VALUES[s[i + 1]] ? -VALUES[s[i]] : VALUES[s[i]];
  }
  return total;
}

function takesBackOnlyOnce(s: string): number {
  let total = 0;
  let previous = Infinity;
  for (const symbol of s) {
    total += previous < VALUES[symbol] ? VALUES[symbol] - previous : VALUES[symbol];
    previous = VALUES[symbol];
  }
  return total;
}

function knowsOnlySomePairs(s: string): number {
  return addsEverything(
    s
      .replace('IV', 'IIII')
      .replace('IX', 'VIIII')
      .replace('XL', 'XXXX')
      .replace('XC', 'LXXXX')
      .replace('CM', 'DCCCC'),
  );
}

export default mistakes([
  {
    flaw: 'adds every symbol, so IV becomes 6',
    verdict: 'wrong-answer',
    solution: addsEverything,
  },
  {
    flaw: 'also subtracts a symbol when the next one is equal to it',
    verdict: 'wrong-answer',
    solution: subtractsBeforeAnEqual,
  },
  {
    flaw: 'lets the smaller symbol of a pair count for nothing, so IV becomes 5',
    verdict: 'wrong-answer',
    solution: takesBackOnlyOnce,
  },
  {
    flaw: 'reads CD as 600 instead of 400',
    verdict: 'wrong-answer',
    solution: knowsOnlySomePairs,
  },
]);
