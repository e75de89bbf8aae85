// What an attempt leaves out, a reference often has. These rules write it in the attempt's own
// names. Two variables stand for each other if they held the same values on the same inputs.
import type { Node } from '@babel/types';
import { childrenOf, findAll, lineOf } from '../../syntax/parse';
import { type Kind, resemblance } from '../profile';
import {
  agree,
  ANSWERS,
  type Code,
  conjunct,
  isLoop,
  type Spot,
  type Term,
  WORD,
  wordsOf,
} from './code';
import { type Change, rarer } from './edit';
import { gapRule, type Guess } from './gaps';
import { type Rule, rule } from './rule';
import { statementsOf } from './statements';

/** A short piece of a reference. */
interface Loan {
  /** A whole `statement`, one side of a `condition`, or else the role of an expression. */
  role: string;
  text: string;
  /** The reference's own names in it. */
  names: string[];
  /** What an expression gives. */
  kinds: Kind[];
  /** A longer piece costs more, so that the least that passes is taken. */
  extra: number;
}

const MAX_LENGTH = 120;
const MAX_RENAMINGS = 5;
/** For a reference that is not the nearest one. */
const FARTHER = 0.1;
/** For a name whose values have nothing in common with those of the name that it replaces. */
const MISMATCH = 0.25;
/** For each of the attempt's variables that a borrowed expression does without. */
const DROPPED = 0.2;

export const BORROWING_RULES = [
  gapRule({
    name: 'borrow a statement',
    cost: 2.5,
    isBlind: true,
    guesses: ({ terms }, code) =>
      borrowed('statement', terms, code).map(([extra, text]) => [extra, text]),
  }),
  rule({
    name: 'borrow half of a condition',
    cost: 2.55,
    on: [
      'IfStatement',
      'WhileStatement',
      'ForStatement',
      'ConditionalExpression',
      'ReturnStatement',
    ],
    changes(spot, code) {
      const { node } = spot;
      const test = node.type === 'ReturnStatement' ? node.argument : node.test;
      if (!test || test.type === 'BooleanLiteral') return [];
      if (node.type === 'ReturnStatement' && !code.is(test, 'boolean')) return [];
      const oddity = node.type === 'ForStatement' ? 0.25 : 0;
      return borrowed('condition', code.termsAt(spot, test.start!), code).flatMap(([extra, text]) =>
        extended(code, test, text).map((it) => rarer(extra + oddity, it)),
      );
    },
  }),
  rule({
    name: 'borrow an expression',
    cost: 2.6,
    changes(spot, code) {
      const role = roleOf(spot);
      // A new expression for an early `return true` would be a second solution.
      const isEarly = spot.parent?.parent?.parent?.node !== spot.owner;
      if (!role || (role === 'answer' && isEarly && spot.node.type === 'BooleanLiteral')) return [];
      // A table of constants is mended entry by entry.
      if (/^(Array|Object)Expression$/.test(spot.node.type) && childrenOf(spot.node).length > 3)
        return [];
      const own = role === 'value' ? code.kindsOf(spot.node) : [];
      // So would an answer that drops some of what the code has worked out.
      const names = code.namesIn(spot.node);
      const kept = role === 'answer' ? names : [];
      return borrowed(role, code.termsAt(spot), code)
        .filter(([, text, kinds]) => text !== code.text(spot.node) && agree(kinds, own))
        .filter(([, text]) => kept.every((it) => wordsOf(text).includes(it)))
        .map(([extra, text]) => {
          const dropped = names.filter((it) => !wordsOf(text).includes(it));
          return rarer(extra + dropped.length * DROPPED, code.replace(spot.node, text));
        });
    },
  }),
].map((it): Rule => ({ ...it, isBorrowed: true }));

/** The condition with one more part, in each of the four ways. */
function extended(code: Code, test: Node, part: string): Change[] {
  const own = conjunct(test);
  return [
    code.replace(test, `${part} && `, ...own),
    code.replace(test, ...own, ` && ${part}`),
    code.replace(test, `${part} || `, test),
    code.replace(test, test, ` || ${part}`),
  ];
}

/** What an expression is for, where it is the whole of a test, of a stored value or of an answer. */
function roleOf({ node, parent, owner }: Spot): string | undefined {
  const holder = parent?.node;
  if (!holder || !owner || /Function/.test(node.type)) return undefined;
  if ('test' in holder && holder.test === node) return 'test';
  if (holder.type === 'ReturnStatement') return 'answer';
  if (holder.type === 'VariableDeclarator') return holder.init === node ? 'value' : undefined;
  return holder.type === 'AssignmentExpression' && holder.right === node ? 'value' : undefined;
}

const loans = new WeakMap<Code, Loan[]>();

function loansFrom(reference: Code): Loan[] {
  if (!loans.has(reference)) {
    const all = reference.spots.flatMap((spot) => [...loansAt(spot, reference)]);
    const short = all.filter(({ text }) => text.length <= MAX_LENGTH);
    loans.set(reference, [...new Map(short.map((it) => [it.role + it.text, it])).values()]);
  }
  return loans.get(reference)!;
}

function* loansAt(spot: Spot, reference: Code): Iterable<Loan> {
  const { node, parent, bindings, owner } = spot;
  if (!owner) return;
  const loan = (role: string, extra: number, ...parts: (Node | string)[]): Loan => {
    const names = parts.flatMap((it) => (typeof it === 'string' ? [] : reference.namesIn(it)));
    const isOwn = (name: string): boolean =>
      name.startsWith('this.') || bindings.some(({ variable }) => variable.name === name);
    const texts = parts.map((it) => (typeof it === 'string' ? it : reference.text(it)));
    const text = texts.join('').replace(/;$/, '');
    const kinds = reference.kindsOf(node);
    return { role, text, names: [...new Set(names)].filter(isOwn), kinds, extra };
  };
  const role = roleOf(spot);
  if (role && !/Literal$|Identifier/.test(node.type)) yield loan(role, 0, node);
  const holder = parent!.node;
  const isHalf = holder.type === 'LogicalExpression' && holder.operator !== '??';
  const isTest =
    role === 'test' ||
    (role === 'answer' && node.type === 'BinaryExpression' && reference.is(node, 'boolean'));
  if ((isHalf || isTest) && node.type !== 'LogicalExpression') {
    yield loan('condition', isHalf ? 0 : 0.3, node);
  }

  // `return isDone ? order : []` holds a guard.
  if (role === 'answer' && node.type === 'ConditionalExpression') {
    const { test, consequent, alternate } = node;
    if (ANSWERS.has(reference.text(consequent)))
      yield loan('statement', 0, 'if (', test, ') return ', consequent);
    if (
      ANSWERS.has(reference.text(alternate)) &&
      test.type === 'BinaryExpression' &&
      test.operator === '==='
    )
      yield loan('statement', 0, 'if (', test.left, ' !== ', test.right, ') return ', alternate);
  }

  const isGuard = node.type === 'IfStatement' && !node.alternate;
  // A `for` loop, or a loop that gives the answer, is more often the reference's whole idea than one step of it.
  if (!isGuard && !/^(Expression|While)Statement$/.test(node.type)) return;
  if (isLoop(node) && findAll(node, 'ReturnStatement').length > 0) return;
  yield loan('statement', node.loc!.end.line - lineOf(node) > 2 ? 0.2 : 0, node);
  if (isGuard && node.test.type === 'LogicalExpression') {
    for (const half of [node.test.left, node.test.right])
      yield loan('statement', -0.05, 'if (', half, ') ', node.consequent);
  }
  const siblings: Node[] = statementsOf(holder) ?? [];
  const next = siblings[siblings.indexOf(node) + 1];
  if (node.type === 'ExpressionStatement' && next?.type === node.type) {
    yield loan('statement', 0.5, node, ' ', next);
  }
}

type Borrowing = [...Guess, kinds: Kind[]];

const written = new WeakMap<Term[], Map<string, Borrowing[]>>();

/** The likeliest ways to write each loan of this role with these terms. */
function borrowed(role: string, terms: Term[], code: Code): Borrowing[] {
  const known = written.get(terms) ?? new Map<string, Borrowing[]>();
  written.set(terms, known);
  if (known.has(role)) return known.get(role)!;
  const guesses = code.references.flatMap((reference, rank) => {
    const matches = new Map<string, Guess[]>();
    return loansFrom(reference)
      .filter((it) => it.role === role)
      .flatMap(({ text, names, kinds, extra }) => {
        for (const it of names)
          if (!matches.has(it)) matches.set(it, matchesFor(it, reference, terms, code));
        return renamings(names.map((it) => matches.get(it)!)).map(({ cost, chosen }): Borrowing => [
          extra + cost + (rank > 0 ? FARTHER : 0),
          text.replace(WORD, (word) => chosen[names.indexOf(word)] ?? word),
          kinds,
        ]);
      });
  });
  known.set(role, guesses);
  return guesses;
}

/** The attempt's terms that a name of the reference may stand for. */
function matchesFor(name: string, reference: Code, terms: Term[], code: Code): Guess[] {
  if (reference.functions.has(name)) {
    const names = code.functions.has(name) ? [name] : [...code.functions.keys()].slice(-6);
    return names.map((it) => [it === name ? 0 : MISMATCH / 2, it]);
  }
  const { kinds, values } = reference.held(name);
  return terms.flatMap(({ text, kinds: theirs, isVariable }): Guess[] => {
    const shared = resemblance(values, code.held(text).values);
    if (!agree(kinds, theirs) || (!isVariable && shared < 0.8)) return [];
    return [[MISMATCH * (1 - Math.max(shared, text === name ? 0.9 : 0)), text]];
  });
}

/** The cheapest ways to choose one match for each name, and no term twice. */
function renamings(choices: Guess[][]): { cost: number; chosen: string[] }[] {
  let ways = [{ cost: 0, chosen: [] as string[] }];
  for (const matches of choices) {
    ways = ways
      .flatMap(({ cost, chosen }) =>
        matches
          .filter(([, text]) => !chosen.includes(text))
          .map(([extra, text]) => ({ cost: cost + extra, chosen: [...chosen, text] })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MAX_RENAMINGS);
  }
  return ways;
}
