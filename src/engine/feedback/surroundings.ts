// Failures that come from what the code assumes about its surroundings, not from its algorithm.
import type { File, Node } from '@babel/types';
import type { Program } from '../compile/compile';
import { grade } from '../judge/grade';
import type { Judgement } from '../judge/judgement';
import type { Failure, Note } from '../judge/result';
import type { Runner } from '../judge/runner';
import { readText } from '../../support/decode';
import {
  declaredNames,
  findAll,
  isMember,
  languageOf,
  lineOf,
  nameOf,
  parse,
  walk,
} from '../syntax/parse';
import { keyOf, scopeOf, spellingGap } from '../syntax/names';
import type { Trap } from '../judge/trap';

/** More than one, so that an attempt which answers at random is not blamed on its state. */
const FRESH_RUNS = 3;
const QUEUE_CLASSES = ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'];

/** For a result that has a failure. */
export async function surroundingsNotes(
  result: Judgement,
  program: Program,
  runner: Runner,
): Promise<Note[]> {
  const notes: Note[] = (await leaksState(result, runner)) ? [{ kind: 'leaked-state' }] : [];
  const tree = parse(program.source, languageOf(program.file));
  const undeclared = undeclaredName(result.failure!);
  if (undeclared) notes.push(undeclared);
  if (tree && usesOldQueue(tree)) notes.push({ kind: 'old-api' });
  return notes;
}

/** Whether the first failing case passes when no other case has run before it. */
async function leaksState({ suite, runs }: Judgement, runner: Runner): Promise<boolean> {
  const index = runs.findIndex((run) => run.verdict !== 'accepted');
  if (index <= 0) return false;
  const { testCase, verdict } = runs[index];
  if (verdict !== 'wrong-answer' && verdict !== 'runtime-error') return false;

  for (let round = 0; round < FRESH_RUNS; round++) {
    await runner.reload();
    const fresh = grade(suite.spec, testCase, await runner.run(testCase.input));
    if (fresh.verdict !== 'accepted') return false;
  }
  return true;
}

/** The error names it, so this trap needs no further run. */
export function undeclaredName({ reason, location }: Failure): Trap | undefined {
  const isUndefined = reason.kind === 'threw' && reason.name === 'ReferenceError';
  const name = isUndefined && /^(\S+) is not defined$/.exec(reason.message)?.[1];
  if (!name || !location) return undefined;
  const { file, line } = location;
  const source = readText(file);
  const tree = parse(source, languageOf(file));
  if (!tree) return undefined;

  let isAssigned = false;
  const declared = new Set<string>();
  const spelt = new Set(findAll(tree, 'Identifier').map((it) => it.name));
  walk(tree, (node, ancestors) => {
    if (node.type !== 'Identifier' || node.name !== name || lineOf(node) !== line) return;
    const parent = ancestors.at(-1)!;
    const isStored = 'operator' in parent ? parent.operator === '=' : parent.type.startsWith('For');
    isAssigned ||= isStored && 'left' in parent && parent.left === node;
    for (const it of spelt) if (it !== name && scopeOf(it, ancestors)) declared.add(it);
  });
  const members = findAll(tree, 'ClassMethod', 'ClassProperty', 'MemberExpression').filter(
    (it) => !('object' in it) || it.object.type === 'ThisExpression',
  );
  const gapTo = (it: string): number => spellingGap(it, name);
  const nearest = members.some((it) => keyOf(it) === name)
    ? `this.${name}`
    : [...declared]
        .sort((a, b) => gapTo(a) - gapTo(b))
        .find((it) => gapTo(it) <= Math.max(it.length, name.length) / 2 && gapTo(it) < name.length);
  const code = source.split('\n')[line - 1];
  return { kind: 'trap', trap: 'undeclared-name', file, line, code, name, nearest, isAssigned };
}

/** Many published solutions were written for version 5 of the priority queue. */
function usesOldQueue(tree: File): boolean {
  const isQueue = (node: Node): boolean => QUEUE_CLASSES.includes(nameOf(node) ?? '');
  const queues = findAll(tree, 'NewExpression').filter(({ callee }) => isQueue(callee));
  const isOwnClass = declaredNames(tree).some((name) => QUEUE_CLASSES.includes(name));
  if (queues.length === 0 || isOwnClass) return false;

  const keysIn = (node: Node): (string | undefined)[] =>
    'properties' in node ? node.properties.map(keyOf) : [keyOf(node)];
  const hasOldOptions = queues.some(
    ({ callee, arguments: [options] }) =>
      options?.type === 'ObjectExpression' &&
      (nameOf(callee) === 'PriorityQueue' || keysIn(options).includes('priority')),
  );
  const mentions = findAll(tree, 'MemberExpression', 'ObjectPattern', 'ObjectExpression').filter(
    (node) => keysIn(node).some((key) => key === 'element' || key === 'priority'),
  );
  const isOwnField = (node: Node): boolean =>
    node.type === 'ObjectExpression' || (isMember(node) && node.object.type === 'ThisExpression');
  return hasOldOptions || (mentions.length > 0 && !mentions.some(isOwnField));
}
