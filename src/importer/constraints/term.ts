import type { Facts, Quantity } from './facts';

/** One side of a comparison, such as `2^31 - 1` or `nums.length + 1`. */
export interface Term {
  /** Present when no input is involved. */
  constant?: number;
  quantities: Quantity[];
  /** Whether it is one reference and nothing else. `Node.val` may mean several quantities. */
  isPlain: boolean;
  /** As code, which is put together from known parts and never from the page's own text. */
  code(codeOf: (quantity: Quantity) => string): string;
}

const TOKEN = /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z_$][\w$]*(?:\[\w+\])*(?:\.\w+(?:\(\))?)?|\S/gi;
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** Gives `undefined` unless all of the text is arithmetic on numbers and known quantities. */
export function parseTerm(text: string, facts: Facts): Term | undefined {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0]) ? tokens.shift() : undefined;

  const chain = (signs: string[], operand: () => Term | undefined): Term | undefined => {
    let term = operand();
    for (let sign; term && (sign = take(...signs));) term = combined(term, sign, operand());
    return term;
  };
  const sum = (): Term | undefined => chain(['+', '-'], () => chain(['*', '/'], signed));
  const signed = (): Term | undefined =>
    take('-') ? combined(constant(0), '-', signed()) : power();
  const power = (): Term | undefined => {
    const base = atom();
    if (!take('^')) return base;
    // Through text, as 10 ** -5 is not exactly 1e-5.
    const exponent = signed()?.constant ?? NaN;
    return constant(
      base?.constant === 10 ? Number(`1e${exponent}`) : (base?.constant ?? NaN) ** exponent,
    );
  };
  const atom = (): Term | undefined => {
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : undefined;
    }
    const token = tokens.shift() ?? '';
    if (/^\d/.test(token)) return constant(Number(token));
    const quantities = facts.quantitiesOf(token);
    if (quantities.length === 0) return undefined;
    return { quantities, isPlain: true, code: (codeOf) => codeOf(quantities[0]) };
  };

  const term = sum();
  // Past 2^53 a JavaScript number cannot hold the bound.
  const isExact = Math.abs(term?.constant ?? 0) <= Number.MAX_SAFE_INTEGER;
  return tokens.length === 0 && isExact ? term : undefined;
}

function constant(value: number): Term {
  return { constant: value, quantities: [], isPlain: false, code: () => `(${value})` };
}

function combined(left: Term, sign: string, right: Term | undefined): Term | undefined {
  if (!right) return undefined;
  if (left.constant !== undefined && right.constant !== undefined) {
    return constant(OPERATIONS[sign](left.constant, right.constant));
  }
  return {
    quantities: [...left.quantities, ...right.quantities],
    isPlain: false,
    code: (codeOf) => `(${left.code(codeOf)} ${sign} ${right.code(codeOf)})`,
  };
}
