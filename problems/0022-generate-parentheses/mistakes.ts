import { mistakes } from 'interview-kata/spec';

function onlyCountsBrackets(n: number): string[] {
  function extend(text: string, opened: number, closed: number): string[] {
    if (text.length === 2 * n) return [text];
    return [
      ...(opened < n ? extend(text + '(', opened + 1, closed) : []),
      ...(closed < n ? extend(text + ')', opened, closed + 1) : []),
    ];
  }
  return extend('', 0, 0);
}

function wrapsOrAddsAPair(n: number): string[] {
  if (n === 1) return ['()'];
  const grown = wrapsOrAddsAPair(n - 1).flatMap((text) => [`(${text})`, `()${text}`, `${text}()`]);
  return [...new Set(grown)];
}

function splitsAnywhere(n: number): string[] {
  if (n === 1) return ['()'];
  const balanced = splitsAnywhere(n - 1).map((text) => `(${text})`);
  for (let left = 1; left < n; left++) {
    for (const first of splitsAnywhere(left)) {
      for (const second of splitsAnywhere(n - left)) balanced.push(first + second);
    }
  }
  return balanced;
}

export default mistakes([
  {
    flaw: 'uses n of each bracket, but may close one before any is open',
    verdict: 'wrong-answer',
    solution: onlyCountsBrackets,
  },
  {
    flaw: 'only wraps a smaller answer or puts "()" beside it, which never makes "(())(())"',
    verdict: 'wrong-answer',
    solution: wrapsOrAddsAPair,
  },
  {
    flaw: 'joins two smaller answers at every split, and so makes "()()()" twice',
    verdict: 'wrong-answer',
    solution: splitsAnywhere,
  },
]);
