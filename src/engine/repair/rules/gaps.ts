// The places where a statement may be missing, and the change that fills one.
import type { Node } from '@babel/types';
import { childrenOf, findAll, lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, isJump, loopAround, type Spot, type Term, wordsOf } from './code';
import type { Change } from './edit';
import { type Rule, rule } from './rule';
import { after, before, bodiesOf, statementsOf } from './statements';

/** A place between two statements. */
export interface Gap {
  block: Spot;
  previous?: Node;
  next?: Node;
  line: number;
  terms: Term[];
}

/** A statement or a condition that may be missing, and what it costs extra to suppose so. */
export type Guess = [extra: number, text: string];

type Guesser = Pick<Rule, 'name' | 'cost' | 'cures' | 'isNudge' | 'isBlind'> & {
  guesses(gap: Gap, code: Code): Iterable<Guess>;
};

/** A rule that tries each of its guesses in each gap. */
export function gapRule({ guesses, ...rest }: Guesser): Rule {
  return rule({
    ...rest,
    *changes(spot, code) {
      for (const gap of gapsIn(spot, code)) {
        const hiding = gap.next && openingThatHides(gap.next, code);
        for (const [extra, text] of guesses(gap, code)) {
          if (!hiding || !text.startsWith(hiding)) yield filling(code, gap, extra, text);
        }
      }
    },
  });
}

/** The nodes near a gap that could be written there too. */
export function nearby<Type extends Node['type']>(
  gap: Gap,
  code: Code,
  ...types: Type[]
): Extract<Node, { type: Type }>[] {
  return code.near(gap.line, ...types).filter((it) => isInScope(it, gap, code));
}

export function isInScope(node: Node, { terms }: Gap, code: Code): boolean {
  const isKnown = (name: string): boolean =>
    /^([A-Z]|undefined$)/.test(name) ||
    code.functions.has(name) ||
    terms.some(({ text }) => text === name);
  return code.namesIn(node).every(isKnown);
}

/** A guard or a loop before another with the same test would only hide that one. */
function openingThatHides(node: Node, code: Code): string | undefined {
  if (node.type === 'WhileStatement') return `while (${code.text(node.test)})`;
  return node.type === 'IfStatement' ? `if (${code.text(node.test)}) return` : undefined;
}

function gapsIn(block: Spot, code: Code): Gap[] {
  const { node, parent, owner } = block;
  if (!owner) return [];
  const statements = statementsOf(node) ?? (bodiesOf(parent!.node).includes(node) ? [node] : []);
  if (statements.length === 0) return [];
  return [undefined, ...statements].flatMap((previous, index) => {
    if (previous && isJump(previous)) return [];
    const offset = previous ? previous.end! - 1 : node.start!;
    const terms = code.termsAt(block, previous?.end ?? offset);
    return { block, previous, next: statements[index], line: code.lineAt(offset), terms };
  });
}

/** It costs more where the statement has nothing to do with its neighbours. */
function filling(code: Code, gap: Gap, extra: number, text: string): Change {
  const { block, previous, next } = gap;
  const words = wordsOf(text);
  const shares = (node?: Node): boolean =>
    !!node && code.namesIn(node).some((name) => words.includes(name));
  const isGuard = text.startsWith('if');
  const holder = block.parent!.node;
  const siblings: Node[] = statementsOf(block.node) ?? [];
  const earlier = siblings.slice(0, siblings.indexOf(previous!) + 1).slice(-8);
  let distance = earlier.some(shares) ? 0.15 : 0.35;
  const isAfterCode = previous && bodiesOf(previous).length === 0;
  if (shares(previous)) distance = isAfterCode ? 0 : 0.25;
  // A reset may stand anywhere after the last use, and most often ends its block.
  if (earlier.some(shares) && /^\w+ = (-?\d|''|\[\])$/.test(text)) distance = 0;
  // What comes first in a branch often answers the branch's own test.
  if (!previous && holder.type === 'IfStatement' && shares(holder.test)) distance = -0.25;
  const oddity = isGuard
    ? (previous ? 0.25 : 0) +
      (isSameEveryTurn(code, block, wordsOf(text.replace(/\) (return|continue|break)\b.*/, '')))
        ? 0.7
        : 0)
    : distance + (next ? 0.1 : 0) + (previous || shares(next) ? 0 : 0.1);

  const statement = code.hasSemicolons && !/[;}]$/.test(text) ? `${text};` : text;
  const arrival = previous
    ? after(code, previous, statement, block.node)
    : before(code, next!, statement, block.node);
  const isBraced = block.node.type === 'BlockStatement';
  const above = previous?.loc!.end.line ?? lineOf(isBraced ? block.node : holder);
  const below = next ? lineOf(next) : block.node.loc!.end.line;
  // The end of a loop or a branch is a mere brace.
  const lines = [...new Set(isGuard || !isAfterCode ? [below, above] : [above, below])];
  return { extra: extra + oddity, lines, splices: [arrival], key: text, added: text };
}

const changedIn = new WeakMap<Node, Set<string>>();

/** A test that no turn of a loop, or no call of a helper, can change belongs before them all. */
function isSameEveryTurn(code: Code, block: Spot, words: string[]): boolean {
  const repeated = loopAround(block) ?? block.owner!;
  if (isFunction(repeated) && words.some((it) => it.startsWith('this.'))) return false;
  if (!changedIn.has(repeated)) {
    const types = ['VariableDeclarator', 'AssignmentExpression', 'UpdateExpression'] as const;
    const targets = findAll(repeated, ...types, 'CallExpression').map((it) => childrenOf(it)[0]);
    const all = isFunction(repeated) ? [...targets, ...repeated.params] : targets;
    changedIn.set(repeated, new Set(all.flatMap((it) => code.namesIn(it))));
  }
  return !words.some((it) => changedIn.get(repeated)!.has(it));
}
