// Finds the parts of a failing attempt that do nothing: a variable that never changes, and code that
// no case reaches.
import type { Node } from '@babel/types';
import type { PlacedFacts } from '../../judge/trap';
import type { Site } from '../../syntax/hooks';
import { findAll, isWithin, lineOf, nameOf } from '../../syntax/parse';
import { positionOf } from '../profile';
import { type Code, isJump, isLoop, type Spot } from '../rules/code';
import { statementsOf } from '../rules/statements';
import { usageOf } from '../rules/usage';

/** Right code has guards that few inputs reach, but they are a small share of its statements. */
const LEAST_SHARE = 0.25;
const LEAST_STATEMENTS = 3;

export function neverChanged(code: Code): PlacedFacts[] {
  return usageOf(code).unchanged.map(({ name, start, use }) => ({
    trap: 'never-changed',
    line: lineOf(use.node),
    name,
    start,
  }));
}

/** The first large piece that no run reached. `reached` has the site of each statement that ran. */
export function neverRuns(code: Code, sites: Site[], reached: number[]): PlacedFacts[] {
  const ran = new Set(
    reached.map((it) => positionOf(sites[it].file, sites[it].line, sites[it].column)),
  );
  const hasRun = (node: Node): boolean =>
    ran.has(positionOf(code.file, lineOf(node), node.loc!.start.column + 1));
  const least = Math.max(LEAST_STATEMENTS, LEAST_SHARE * statementsIn(code.spots[0].node));
  for (const spot of code.spots) {
    const skipped = skippedBy(spot, code, hasRun);
    if (skipped.reduce((sum, it) => sum + statementsIn(it), 0) < least) continue;
    const { node } = spot;
    const name = node.type === 'FunctionDeclaration' ? nameOf(node.id) : undefined;
    const [from, to] = [lineOf(skipped[0]), skipped.at(-1)!.loc!.end.line];
    return [{ trap: 'never-runs', line: lineOf(node), name, from, to }];
  }
  return [];
}

/** The statements that never ran because of this one. */
function skippedBy(
  { node, parent, owner }: Spot,
  code: Code,
  hasRun: (it: Node) => boolean,
): Node[] {
  const ifIdle = (statements: Node[]): Node[] => (statements.some(hasRun) ? [] : statements);
  const inside = (body: Node): Node[] => ifIdle(runnable(statementsOf(body) ?? [body]));
  // A method that nothing calls is often another solution, which its author keeps.
  if (node.type === 'FunctionDeclaration') {
    const isUsed = code.spotsOf(nameOf(node.id) ?? '').some((it) => !isWithin(it.node, node));
    const siblings = statementsOf(parent!.node) ?? [];
    return owner && !isUsed && siblings.some(hasRun) ? inside(node.body) : [];
  }
  if (!hasRun(node)) return [];
  if (isLoop(node)) return inside(node.body);
  if (node.type !== 'IfStatement') return [];
  const last = (statementsOf(node.consequent) ?? [node.consequent]).at(-1);
  const later = (statementsOf(parent!.node) ?? []).filter((it) => it.start! > node.start!);
  const isAlwaysLeft = last && isJump(last) && hasRun(last) && !node.alternate;
  return isAlwaysLeft ? ifIdle(runnable(later)) : inside(node.consequent);
}

function runnable(statements: Node[]): Node[] {
  return statements.filter(({ type }) => type !== 'FunctionDeclaration');
}

function statementsIn(node: Node): number {
  return findAll(node, 'ExpressionStatement', 'VariableDeclaration', 'ReturnStatement').length;
}
