// Two slips in a recursive call that JavaScript lets pass: an argument that is left out, and a result
// that is dropped.
import type { Function as FunctionNode, Node } from '@babel/types';
import type { PlacedFacts } from '../../judge/trap';
import { findAll, lineOf } from '../../syntax/parse';
import { functionBindings, targetsOf } from '../../syntax/scopes';
import type { Code } from '../rules/code';
import { codeOf } from './brief';

export function slipsInRecursion(code: Code): PlacedFacts[] {
  return code.spots.flatMap(({ node, parent, owner, unreached }): PlacedFacts[] => {
    const isRecursive = node.type === 'CallExpression' && owner && code.calledBy(node) === owner;
    if (!isRecursive || unreached === 'by any') return [];
    const [line, call] = [lineOf(node), codeOf(code.text(node))];
    const omitted = omittedBy(node.arguments, owner as FunctionNode, code);
    if (omitted.length > 0) return [{ trap: 'missing-argument', line, call, omitted }];
    const isDropped = parent!.node.type === 'ExpressionStatement' && code.answers.has(owner);
    return isDropped && onlyAnswers(owner as FunctionNode, code)
      ? [{ trap: 'unused-result', line, expression: call }]
      : [];
  });
}

/** A parameter that the function tests for a value is meant to be optional. */
function omittedBy(args: Node[], callee: FunctionNode, code: Code): string[] {
  if (args.some(({ type }) => type === 'SpreadElement')) return [];
  const body = code.text(callee.body);
  const isOptional = (name: string): boolean =>
    new RegExp(`[!(]${name}\\)|\\b${name} ?(\\?|\\|\\||&&|[!=]==? ?(undefined|null))`).test(body);
  return callee.params
    .slice(args.length)
    .flatMap((it) => (it.type === 'Identifier' && /^\w+$/.test(it.name) ? it.name : []))
    .filter((name) => code.namesIn(callee.body).includes(name) && !isOptional(name));
}

/** Whether all that a call of the function can do is to return something. */
function onlyAnswers(callee: FunctionNode, code: Code): boolean {
  const locals = [
    ...functionBindings(callee, callee.start!).map(({ variable }) => variable.name),
    ...findAll(callee, 'VariableDeclarator').flatMap(({ id }) => code.namesIn(id)),
  ];
  const targets = findAll(callee, 'AssignmentExpression', 'UpdateExpression').flatMap((it) =>
    targetsOf('left' in it ? it.left : it.argument),
  );
  const calls = findAll(callee, 'CallExpression', 'OptionalCallExpression', 'NewExpression');
  return (
    targets.every((it) => locals.includes(code.text(it))) &&
    calls.every((it) => code.calledBy(it) === callee || /^(Math|console)\./.test(code.text(it)))
  );
}
