/**
 * Keep a running sum. An opening bracket saves the sum and the sign on a stack, and its closing
 * bracket brings them back.
 *
 * Time O(n), space O(d), where d is the depth of the brackets.
 */
export function calculate(s: string): number {
  const stack: { sum: number; sign: number }[] = [];
  let sum = 0;
  let sign = 1;
  let number = 0;
  for (const char of s) {
    if (char >= '0' && char <= '9') {
      number = number * 10 + Number(char);
      continue;
    }
    // Any other character ends the number. If there was none, this adds 0.
    sum += sign * number;
    number = 0;
    if (char === '+') sign = 1;
    else if (char === '-') sign = -1;
    else if (char === '(') {
      stack.push({ sum, sign });
      sum = 0;
      sign = 1;
    } else if (char === ')') {
      const outer = stack.pop()!;
      sum = outer.sum + outer.sign * sum;
    }
  }
  return sum + sign * number;
}
