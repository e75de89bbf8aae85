// Rules for a table of constants, such as the pairs of brackets or the four directions, that has one
// entry wrong or missing.
import type { Node } from '@babel/types';
import { childrenOf, nameOf } from '../../syntax/parse';
import { type Code, methodOf, type Spot } from './code';
import { type Change, rarer } from './edit';
import { rule } from './rule';

/** How many of a reference's entries are tried. A table that lacks more is another table. */
const MAX_LACKING = 4;
const STEPS = [-1, 0, 1];
const DIRECTIONS = STEPS.flatMap((row) => STEPS.map((column) => [row, column]));

export const TABLE_RULES = [
  rule({
    name: 'add a direction',
    cost: 1.4,
    on: ['ArrayExpression', 'ObjectExpression'],
    *changes({ node }, code) {
      const items = childrenOf(node);
      const own = items.map((it) =>
        /\[(-?[01], ?-?[01])\]$/.exec(code.text(it))?.[1].replace(' ', ''),
      );
      if ((items.length !== 3 && items.length !== 7) || own.includes(undefined)) return;
      for (const [row, column] of DIRECTIONS) {
        const isWanted =
          items.length === 7 ? row !== 0 || column !== 0 : row ** 2 + column ** 2 === 1;
        const key = node.type === 'ObjectExpression' ? 'other: ' : '';
        if (isWanted && !own.includes(`${row},${column}`))
          yield withEntry(items, `${key}[${row}, ${column}]`, code);
      }
    },
  }),
  rule({
    name: 'borrow an entry of a table',
    cost: 2.4,
    isBorrowed: true,
    on: ['ObjectExpression', 'StringLiteral', 'NumericLiteral'],
    *changes(spot, code) {
      const { node } = spot;
      const lacking = lackingIn(code);
      if (node.type !== 'ObjectExpression') {
        for (const { node: it } of isEntry(spot) ? lacking : [])
          if (it.type === node.type)
            yield rarer(-0.5, code.replace(node, JSON.stringify(valueOf(it))));
        return;
      }
      const pairs = new Set(lacking.map(({ parent }) => parent!.node));
      for (const pair of node.properties.length > 1 ? pairs : []) {
        const parts = childrenOf(pair).map((it) => JSON.stringify(valueOf(it)));
        for (const it of parts.length === 2 ? [parts, parts.toReversed()] : [])
          yield rarer(-0.5, withEntry(node.properties, it.join(': '), code));
      }
    },
  }),
];

function withEntry(items: Node[], entry: string, code: Code): Change {
  return code.replace(items.at(-1)!, items.at(-1)!, `, ${entry}`);
}

function valueOf(node: Node): string | number | undefined {
  return node.type === 'NumericLiteral' ? node.value : nameOf(node);
}

/** Whether a constant stands in an array or an object, or is put into a `Map`. */
function isEntry({ parent }: Spot): boolean {
  const { node } = parent!;
  return /^(ArrayExpression|ObjectProperty)$/.test(node.type) || methodOf(node) === 'set';
}

const lacks = new WeakMap<Code, Spot[]>();

/** The entries of a reference's tables that the attempt has nowhere. */
function lackingIn(code: Code): Spot[] {
  if (!lacks.has(code)) {
    const constantsIn = ({ spots }: Code): Spot[] =>
      spots.filter(({ node }) => /^(String|Numeric)Literal$/.test(node.type));
    const own = new Set(constantsIn(code).map(({ node }) => valueOf(node)));
    const lists = code.references.map((reference) =>
      constantsIn(reference).filter((it) => isEntry(it) && !own.has(valueOf(it.node))),
    );
    lacks.set(code, lists.filter(({ length }) => length <= MAX_LACKING).flat());
  }
  return lacks.get(code)!;
}
