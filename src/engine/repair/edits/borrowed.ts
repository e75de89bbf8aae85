// What an attempt leaves out, a reference often has. This rewrites it in the attempt's own names.
import type { Node } from '@babel/types';
import { agree, type Code, type Kind, type Term } from './code';

/** A statement or a condition that may be missing, and the cost of supposing so. */
export type Guess = [cost: number, text: string];

/** A short piece of a reference, and the variables that it uses. */
export interface Loan {
  text: string;
  isStatement: boolean;
  variables: { name: string; kinds: Kind[] }[];
}

const MAX_LENGTH = 90;
/** With more ways to rename it, a loan is mere guessing. */
const MAX_RENAMINGS = 12;
const COST = 2.6;

export function loansFrom(reference: Code): Loan[] {
  const loans = reference.places.flatMap(({ node, parent, bindings, owner }): Loan[] => {
    const isGuard = node.type === 'IfStatement' && !node.alternate;
    const isStatement =
      isGuard || node.type === 'ExpressionStatement' || node.type === 'WhileStatement';
    if (!owner || !(isStatement || isCondition(node, parent!.node))) return [];
    const text = reference.text(node);
    if (text.length > MAX_LENGTH || text.includes('//')) return [];
    const variables = reference
      .namesIn(node)
      .filter(
        (name) => name.startsWith('this.') || bindings.some((it) => it.variable.name === name),
      )
      .map((name) => ({ name, kinds: reference.kindsOfText(name) }));
    return [{ text: text.replace(/;$/, ''), isStatement, variables }];
  });
  return [...new Map(loans.map((it) => [it.text, it])).values()];
}

/** One side of `&&` or `||`. */
function isCondition(node: Node, parent: Node): boolean {
  return (
    parent.type === 'LogicalExpression' &&
    parent.operator !== '??' &&
    node.type !== 'LogicalExpression'
  );
}

/** Each way to write the loans with these terms. A name that both files use stays as it is. */
export function* renamings(loans: Loan[], terms: Term[]): Iterable<Guess> {
  const own = terms.filter(({ isVariable }) => isVariable);
  for (const { text, variables } of loans) {
    let ways: string[][] = [[]];
    for (const { name, kinds } of variables) {
      const fitting = own.filter((it) => agree(it.kinds, kinds)).map((it) => it.text);
      const choices = fitting.includes(name) ? [name] : fitting;
      ways = ways.flatMap((way) =>
        choices.filter((it) => !way.includes(it)).map((it) => [...way, it]),
      );
      if (ways.length > MAX_RENAMINGS) ways = [];
    }
    for (const way of ways) {
      const renamed = text.replace(/this\.#?\w+|(?<![.\w$'"])[\w$]+/g, (word) => {
        return way[variables.findIndex(({ name }) => name === word)] ?? word;
      });
      yield [COST + Math.log2(ways.length) / 6, renamed];
    }
  }
}
