// Edits that add what was left out: a statement, or half of a condition.
import type { Node } from '@babel/types';
import { lineOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Guess, type Loan, renamings } from './borrowed';
import { type Code, isLoop, type Place } from './code';
import type { Edit, Splice } from './edit';
import { exits, type Gap, marks, repeats, requirements, undoings, updates } from './guesses';
import { after, before, bodiesOf, statementsOf } from './statements';

function gapsIn(code: Code): Gap[] {
  return code.places.flatMap((place): Gap[] => {
    const { node, parent, owner } = place;
    const isBareBody = parent && isBodyOf(parent.node, node) && !/^(Block|If)/.test(node.type);
    const statements = isBareBody ? [node] : (owner && statementsOf(node)) || [];
    if (statements.length === 0) return [];
    return [undefined, ...statements].flatMap((previous, index) => {
      if (previous && /^(Return|Break|Continue|Throw)/.test(previous.type)) return [];
      const terms = code.termsAt(place, previous?.end ?? node.start!);
      return { block: place, previous, next: statements[index], terms };
    });
  });
}

function isBodyOf(holder: Node, node: Node): boolean {
  if (holder.type === 'IfStatement') return holder.test !== node;
  return isLoop(holder) && holder.body === node;
}

export function* missingStatements(code: Code, loans: Loan[]): Iterable<Edit> {
  const borrowed = loans.filter(({ isStatement }) => isStatement);
  const fromFile = [...undoings(code), ...marks(code), ...repeats(code)];
  const declared = new Set(
    code.places.flatMap((it) => it.bindings.map(({ variable }) => variable.name)),
  );
  for (const gap of gapsIn(code)) {
    const visible = new Set(gap.block.bindings.map(({ variable }) => variable.name));
    const isInScope = ([, text]: Guess): boolean =>
      wordsOf(text).every((word) => visible.has(word) || !declared.has(word));
    const guesses = [
      ...fromFile.filter(isInScope),
      ...updates(code, gap),
      ...exits(code, gap),
      ...renamings(borrowed, gap.terms),
    ];
    for (const [cost, text] of guesses) yield addition(code, gap, cost, text);
  }
}

/** The edit that fills a gap. It costs more where the statement has nothing to do with its neighbours. */
function addition(code: Code, gap: Gap, cost: number, text: string): Edit {
  const { block, previous, next } = gap;
  const words = wordsOf(text);
  const shares = (node?: Node): boolean =>
    !!node && code.namesIn(node).some((name) => words.includes(name));
  const isGuard = text.startsWith('if');
  const earlier = (statementsOf(block.node) ?? []).filter((it) => it.end! <= (previous?.end ?? 0));
  const holder = block.parent!.node;
  let distance = earlier.some(shares) ? 0.15 : 0.35;
  if (shares(previous)) distance = bodiesOf(previous!).length === 0 ? 0 : 0.25;
  // What comes first in a branch often answers the branch's own test.
  if (!previous && holder.type === 'IfStatement' && shares(holder.test)) distance = -0.25;
  const oddity = isGuard
    ? (previous ? 0.25 : 0) + (isSameEveryTurn(code, block, words) ? 0.7 : 0)
    : distance + (next ? 0.1 : 0) + (previous || shares(next) ? 0 : 0.1);

  const hasSemicolons = /;\s*$/m.test(code.source);
  const statement = hasSemicolons && !/[;}]$/.test(text) ? `${text};` : text;
  const change: Splice = previous
    ? after(code, previous, statement, block.node)
    : before(code, next!, statement, block.node);
  const isBraced = block.node.type === 'BlockStatement';
  const above = previous?.loc!.end.line ?? lineOf(isBraced ? block.node : block.parent!.node);
  const below = next ? lineOf(next) : block.node.loc!.end.line;
  const lines = isGuard || !previous ? [below, above] : [above, below];
  return {
    rule: 'add',
    cost: cost + oddity,
    lines: [...new Set(lines)],
    splices: [change],
    key: `add ${text}`,
    added: text,
  };
}

/** A test that no turn of the loop can change belongs before the loop. */
function isSameEveryTurn(code: Code, block: Place, words: string[]): boolean {
  let loop: Place | undefined = block;
  while (loop && !isLoop(loop.node) && !isFunction(loop.node)) loop = loop.parent;
  if (!loop || !isLoop(loop.node)) return false;
  return !code.changedIn(loop.node).some((name) => words.includes(name));
}

function wordsOf(text: string): string[] {
  return text.match(/this\.#?\w+|(?<![.\w$'"])[a-z_$][\w$]*/gi) ?? [];
}

/** Adds a second half to the condition of an `if` or a loop. */
export function* missingConditions(code: Code, place: Place, loans: Loan[]): Iterable<Edit> {
  const { node, parent } = place;
  const holder = parent?.node;
  if (!holder || !('test' in holder) || holder.test !== node || holder.type === 'SwitchCase')
    return;
  const isEither = node.type === 'LogicalExpression' && node.operator === '||';
  const own = isEither ? ['(', node, ')'] : [node];
  const borrowed = loans.filter(({ isStatement }) => !isStatement);
  for (const [cost, text] of renamings(borrowed, code.termsAt(place))) {
    yield code.edit('condition', cost, node, `${text} && `, ...own);
    yield code.edit('condition', cost, node, ...own, ` && ${text}`);
    yield code.edit('condition', cost, node, `${text} || `, node);
    yield code.edit('condition', cost, node, node, ` || ${text}`);
  }
  const used = code.namesIn(holder.type === 'IfStatement' ? node : holder);
  for (const [cost, holds, fails] of requirements(code.termsAt(place))) {
    const oddity = wordsOf(holds).some((word) => used.includes(word)) ? 0 : 0.4;
    yield code.edit('condition', cost + oddity, node, `${holds} && `, ...own);
    if (holds.includes('.'))
      yield code.edit('condition', cost + oddity, node, ...own, ` && ${holds}`);
    yield code.edit(
      'condition',
      cost + oddity + 0.1,
      node,
      node,
      ` || ${isLoop(holder) ? holds : fails}`,
    );
    if (!isLoop(holder))
      yield code.edit('condition', cost + oddity + 0.1, node, `${fails} || `, node);
  }
}
