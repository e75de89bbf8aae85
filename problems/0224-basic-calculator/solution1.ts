/**
 * Recursive descent: one call adds up the terms of one bracket. All calls share one position.
 *
 * Time O(n), space O(n).
 */
export function calculate(s: string): number {
  const tokens = s.match(/\d+|[-+()]/g)!;
  let index = 0;

  function sumOfBracket(): number {
    let sum = 0;
    let sign = 1;
    while (index < tokens.length) {
      const token = tokens[index++];
      if (token === ')') break;
      if (token === '+') sign = 1;
      else if (token === '-') sign = -1;
      else sum += sign * (token === '(' ? sumOfBracket() : Number(token));
    }
    return sum;
  }

  return sumOfBracket();
}
