// The traps that can be read from the code, once a failing run is known to have reached it.
import type { Function as FunctionNode, Node } from '@babel/types';
import type { PlacedFacts, TrapFacts } from '../../judge/trap';
import { findAll, isMember, lineOf, nameOf } from '../../syntax/parse';
import { functionBindings, targetsIn } from '../../syntax/scopes';
import { CHANGING } from '../profile';
import { bindingOf, type Code, methodOf, type Spot } from '../rules/code';
import { codeOf } from './brief';

export function slipsIn(code: Code): PlacedFacts[] {
  return code.spots
    .filter(({ owner, unreached }) => owner && unreached !== 'by any')
    .flatMap((spot) => {
      const facts =
        inRecursiveCall(spot, code) ?? sharedByCalls(spot, code) ?? secondName(spot, code);
      return facts ? { ...facts, line: lineOf(spot.node) } : [];
    });
}

/** An argument that is left out, or a result that is dropped. */
function inRecursiveCall({ node, parent, owner }: Spot, code: Code): TrapFacts | undefined {
  if (node.type !== 'CallExpression' || code.calledBy(node) !== owner) return undefined;
  const [callee, call] = [owner as FunctionNode, codeOf(code.text(node))];
  const omitted = omittedBy(node.arguments, callee, code);
  if (omitted.length > 0) return { trap: 'missing-argument', call, omitted };
  const isDropped = parent!.node.type === 'ExpressionStatement' && code.answers.has(callee);
  return isDropped && onlyAnswers(callee, code) ? { trap: 'dropped-result', call } : undefined;
}

/** Outside strict mode, a name that is only assigned is one global for all calls. */
function sharedByCalls(spot: Spot, code: Code): TrapFacts | undefined {
  const { node, owner } = spot;
  const name =
    node.type === 'AssignmentExpression' && node.left.type === 'Identifier' && node.left.name;
  if (!name || bindingOf(spot, name)?.variable.kind !== 'global') return undefined;
  return code.isRecursive(owner!) ? { trap: 'accidental-global', name } : undefined;
}

/** As in `const next = row`, where cells of one of the two are then written. */
function secondName({ node, owner }: Spot, code: Code): TrapFacts | undefined {
  if (node.type !== 'VariableDeclarator' || node.init?.type !== 'Identifier') return undefined;
  const [name, original] = [nameOf(node.id), node.init.name];
  if (!name || !code.is(node.init, 'array')) return undefined;
  const changed = [
    ...findAll(owner!, 'AssignmentExpression').map(({ left }) => left),
    ...findAll(owner!, 'UpdateExpression').map(({ argument }) => argument),
    ...findAll(owner!, 'CallExpression').flatMap((it) =>
      CHANGING.test(methodOf(it)) ? it.callee : [],
    ),
  ];
  const isChanged = changed.some(
    (it) => isMember(it) && [name, original].includes(code.namesIn(it)[0]),
  );
  return isChanged ? { trap: 'second-name', name, original } : undefined;
}

/** A parameter that the function tests for a value is meant to be optional. */
function omittedBy(args: Node[], callee: FunctionNode, code: Code): string[] {
  if (args.some(({ type }) => type === 'SpreadElement')) return [];
  const body = code.text(callee.body);
  const isOptional = (name: string): boolean =>
    new RegExp(
      `(!|if \\()${name}\\)|(?<![<>=+-] )\\b${name} ?(\\?|\\|\\||&&|[!=]==? ?(undefined|null))`,
    ).test(body);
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
  const fresh = findAll(callee, 'VariableDeclarator')
    .filter(({ init }) => init?.type === 'ArrayExpression')
    .map(({ id }) => `${code.text(id)}.`);
  const isHarmless = (call: Node): boolean =>
    code.calledBy(call) === callee ||
    ['Math.', 'console.', ...fresh].some((it) => code.text(call).startsWith(it));
  const calls = findAll(callee, 'CallExpression', 'OptionalCallExpression', 'NewExpression');
  return targetsIn(callee).every((it) => locals.includes(code.text(it))) && calls.every(isHarmless);
}
