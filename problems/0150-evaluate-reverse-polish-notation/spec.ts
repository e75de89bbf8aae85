import {
  array,
  DIGITS,
  int,
  INT32_MAX,
  INT32_MIN,
  ints,
  type Random,
  spec,
  string,
} from 'interview-kata/spec';

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => Math.trunc(a / b)],
]);

const isOperand = (token: string): boolean =>
  String(Number(token)) === token && Math.abs(Number(token)) <= 200;
const written = (text: string): { tokens: string[] } => ({ tokens: text.split(' ') });

function isComputable(tokens: string[]): boolean {
  const stack: number[] = [];
  for (const token of tokens) {
    const operation = OPERATIONS.get(token);
    if (operation && stack.length < 2) return false;
    const value = operation ? operation(stack.at(-2)!, stack.at(-1)!) : Number(token);
    // Division by zero gives NaN or an infinity, which fails this test too.
    if (!(value >= INT32_MIN && value <= INT32_MAX)) return false;
    if (operation) stack.length -= 2;
    stack.push(value);
  }
  return stack.length === 1;
}

function expression(operands: number, random: Random): string[] {
  if (operands === 1) return [String(random.value(-200, 200))];
  const left = random.int(1, operands - 1);
  return [...expression(left, random), ...expression(operands - left, random), random.pick('+-*/')];
}

/** All the operands come first, so all of them wait at once. */
function rightNested(operands: number, random: Random): string[] {
  return [...ints(operands, -200, 200, random).map(String), ...random.string(operands - 1, '+-')];
}

export default spec({
  entry: 'evalRPN',
  params: {
    tokens: array(string({ length: [1, 4], alphabet: `${DIGITS}+-*/` }), { length: [1, 1e4] }),
  },
  returns: int(),
  rules: {
    'each token is an operator or an integer from -200 to 200': ({ tokens }) =>
      tokens.every((token) => OPERATIONS.has(token) || isOperand(token)),
    'the expression is valid, never divides by zero, and stays within 32 bits': ({ tokens }) =>
      isComputable(tokens),
  },
  unreachable: { 'tokens.length = 10000': 'an expression has an odd number of tokens' },
  edges: {
    'a number alone': 'tokens = ["-200"] => -200',
    'the order of a subtraction': 'tokens = ["3","4","-"] => -1',
    'a negative quotient rounds up': 'tokens = ["-7","2","/"] => -3',
    'a negative quotient becomes zero': 'tokens = ["-1","2","/"] => 0',
    'each division drops its own fraction': 'tokens = ["7","2","/","2","*"] => 6',
    'zero is an operand': 'tokens = ["0","3","+"] => 3',
    'the least 32-bit value': { input: written('-128 128 * 128 * 128 * 8 *'), output: INT32_MIN },
    'a tiny quotient, which prints with an exponent':
      'tokens = ["1","200","200","*","200","*","/"] => 0',
  },
  random: (random) => ({ tokens: expression(random.length(2, 12), random) }),
  // Replaces an operation on two numbers with its value.
  *shrink({ tokens }) {
    for (let i = 2; i < tokens.length; i++) {
      const value = OPERATIONS.get(tokens[i])?.(Number(tokens[i - 2]), Number(tokens[i - 1]));
      if (Number.isFinite(value)) yield { tokens: tokens.toSpliced(i - 2, 3, String(value)) };
    }
  },
  large: {
    'nested to the right': (random) => ({ tokens: rightNested(5000, random) }),
    'nested to the left': () => written(`200${' 199 -'.repeat(4999)}`),
  },
  growth: {
    n: 'tokens.length',
    target: 'n',
    input: (n, random) => ({ tokens: rightNested(Math.ceil(n / 2), random) }),
  },
});
