import type { File, Node } from '@babel/types';
import { nameOf, walk } from '../syntax/parse';
import type { Constant } from '../spec/parts';

const OPERATORS: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};

/** The numbers and strings that a file writes out, with arithmetic such as `1e9 + 7` worked out. */
export function constantsIn({ program }: File): Constant[] {
  const found = new Set<Constant>();
  const named = new Map<string | undefined, Constant | undefined>();
  walk(program, (node) => {
    if (node.type === 'ImportDeclaration' || node.type === 'ThrowStatement') return false;
    if (node.type === 'VariableDeclarator') named.set(nameOf(node.id), valueOf(node.init, named));
    const value = valueOf(node, named);
    if (value !== undefined) found.add(value);
    return true;
  });
  return [...found].filter((value) => typeof value === 'string' || Number.isFinite(value));
}

function valueOf(
  node: Node | null | undefined,
  named: Map<string | undefined, Constant | undefined>,
): Constant | undefined {
  const calculate = (operator: string, ...operands: Node[]): Constant | undefined => {
    const [a, b] = operands.map((operand) => valueOf(operand, named));
    if (a === undefined || b === undefined) return undefined;
    if (typeof a === 'number' && typeof b === 'number') return OPERATORS[operator]?.(a, b);
    return operator === '+' ? `${a}${b}` : undefined;
  };

  switch (node?.type) {
    case 'NumericLiteral':
    case 'StringLiteral':
      return node.value;
    case 'BigIntLiteral':
      return Number(node.value);
    case 'TemplateElement':
      return node.value.cooked ?? undefined;
    case 'Identifier':
      return named.get(node.name);
    case 'TSAsExpression':
      return valueOf(node.expression, named);
    case 'BinaryExpression':
      return calculate(node.operator, node.left, node.right);
    case 'UnaryExpression': {
      const value = valueOf(node.argument, named);
      if (typeof value !== 'number') return undefined;
      return { '-': 0 - value, '+': value, '~': ~value }[node.operator as string];
    }
    case 'CallExpression': {
      const method = node.callee.type === 'MemberExpression' && nameOf(node.callee.property);
      if (method === 'pow') return calculate('**', ...node.arguments);
      const code = method === 'fromCharCode' && valueOf(node.arguments[0], named);
      return typeof code === 'number' ? String.fromCharCode(code) : undefined;
    }
    default:
      return undefined;
  }
}
