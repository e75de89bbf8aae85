// Whether a piece of code uses an item of `forbids`. A doubtful use is let through.
import type { ArrayExpression, BinaryExpression, Node } from '@babel/types';
import { findAll, isMember, nameOf } from '../../syntax/parse';
import { isFunction, withoutTypes } from '../../syntax/scopes';
import {
  builtInAt,
  declaratorOf,
  declares,
  functionNames,
  isVariable,
  keyOf,
  type NodePath,
  scopeOf,
} from '../../syntax/names';

/** The item that forbids turning a whole parameter of the entry into a number. */
const WHOLE_INPUT = 'Number(input)';
/** The item that forbids reading the first element, which is the bottom of a stack. */
const FIRST_ELEMENT = '[0]';

export interface OwnNames {
  /** The names that the judge calls. */
  entries: string[];
  /** The names of the functions and methods that the attempt defines itself. */
  ownFunctions: string[];
}

/** What to call the use in a note, if there is one at this place. */
export function useOf(item: string, place: NodePath, attempt: OwnNames): string | undefined {
  // To unpack a built-in is not yet to use it.
  if (place.ancestors.at(-2)?.type === 'ObjectPattern') return undefined;
  if (item === WHOLE_INPUT) {
    const name = convertedAt(place).find(
      (it) => isParameterOf(attempt.entries, it, place) && !isKnownShort(it, place),
    );
    return name && `the whole of ${name} as a number`;
  }
  if (item === FIRST_ELEMENT) return readsFirst(place) ? 'the element at index 0' : undefined;
  if (item.startsWith('.')) {
    const isUsed = callsMethod(item.slice(1), place, attempt) && !takesOnlyLast(place.node);
    return isUsed ? `the built-in ${item.slice(1)}` : undefined;
  }
  if (!/\w/.test(item)) {
    const operator = operatorAt(item, place);
    return operator && !findsMiddle(place, attempt) ? `the operator ${operator}` : undefined;
  }
  const isName = place.node.type !== 'Identifier' || isVariable(place);
  return isName && builtInAt(place) === item ? item : undefined;
}

function operatorAt(item: string, place: NodePath): string | undefined {
  const { node } = place;
  if (!('operator' in node) || isConstant(node)) return undefined;
  const forms = [item, `${item}=`, ...(node.type === 'UpdateExpression' ? [item + item] : [])];
  if (!forms.includes(node.operator)) return undefined;
  // Neither a conversion nor the joining of strings is an addition.
  const isConversion = node.type === 'UnaryExpression' && node.operator === '+';
  return isConversion || isText(node) || stepsCounter(place) ? undefined : node.operator;
}

/** Such as `-1` or `2 ** 31 - 1`, which is only a way to write a number. */
function isConstant(node: Node): boolean {
  if (node.type === 'UnaryExpression') return isConstant(node.argument);
  if (node.type === 'BinaryExpression') return isConstant(node.left) && isConstant(node.right);
  return /^(Numeric|BigInt)Literal$/.test(node.type) || nameOf(node) === 'Infinity';
}

/** Such as `(low + high) / 2`, which halves a range and not a number of the input. */
function findsMiddle(place: NodePath, { entries }: OwnNames): boolean {
  const { node } = place;
  const isPosition = (it: Node): boolean => {
    if (it.type === 'BinaryExpression') return isPosition(it.left) && isPosition(it.right);
    if (it.type === 'Identifier') return !isParameterOf(entries, it.name, place);
    return isMember(it) ? keyOf(it) === 'length' : isConstant(it);
  };
  const isDivision = node.type === 'BinaryExpression' && node.operator === '/';
  return isDivision && isNumber(node.right, 2) && isPosition(node.left);
}

function isText(node: Node): boolean {
  if (node.type === 'StringLiteral' || node.type === 'TemplateLiteral') return true;
  const isPlus = 'operator' in node && 'right' in node && node.operator.startsWith('+');
  return isPlus && (isText(node.left) || isText(node.right));
}

/** Whether this is `i++`, `i += 1` or `i = i + 1` on a variable that counts a loop's turns. */
function stepsCounter({ node, ancestors }: NodePath): boolean {
  const name = steppedName(node, ancestors.at(-1)!);
  const loop = ancestors.findLast((it) => /^(For\w*|While|DoWhile)Statement$/.test(it.type));
  const scope = name && scopeOf(name, ancestors);
  if (!name || !loop || !scope) return false;
  if (isFunction(scope) && scope.params.some((it) => declares(it, name))) return false;

  const isReturned = findAll(scope, 'ReturnStatement').some((it) => nameOf(it.argument) === name);
  if (isReturned) return false;
  const test = 'test' in loop ? loop.test : undefined;
  if (scope === loop || (test && findAll(test, 'Identifier').some((it) => it.name === name))) {
    return true;
  }
  const isInEveryTurn = !ancestors
    .slice(ancestors.indexOf(loop))
    .some(({ type }) => /^(If|Switch|Conditional|Logical)/.test(type));
  const start = declaratorOf(name, scope)?.init;
  return isInEveryTurn && !!start && isConstant(start);
}

function steppedName(node: Node, parent: Node): string | undefined {
  if (node.type === 'UpdateExpression') return nameOf(node.argument);
  const isStep = 'operator' in node && /^[+-]=?$/.test(node.operator);
  if (!isStep || !('right' in node) || !isConstant(node.right)) return undefined;
  const assignment = node.type === 'AssignmentExpression' ? node : parent;
  const name = nameOf(node.left);
  const isToItself = assignment.type === 'AssignmentExpression' && nameOf(assignment.left) === name;
  return isToItself ? name : undefined;
}

function callsMethod(
  method: string,
  place: NodePath,
  { entries, ownFunctions }: OwnNames,
): boolean {
  const { node, ancestors } = place;
  if (node.type === 'Identifier' && !isVariable(place)) return false;
  if (builtInAt(place)?.endsWith(`.prototype.${method}`)) return true;

  const callee = 'callee' in node ? withoutTypes(node.callee) : undefined;
  if (!callee || !isMember(callee) || keyOf(callee) !== method) return false;
  if (!ownFunctions.includes(method)) return true;
  // The attempt has a method of this name too, so only a receiver that came from outside tells.
  const receiver = nameOf(withoutTypes(callee.object));
  return !!receiver && isParameterOf([...entries, method], receiver, { node, ancestors });
}

/** Such as `stack.slice(-1)` or `stack.splice(stack.length - 1, 1)`, which is a peek or a pop. */
function takesOnlyLast(node: Node): boolean {
  if (!('arguments' in node) || !/^(slice|splice)$/.test(keyOf(node.callee) ?? '')) return false;
  const [start, , added] = node.arguments;
  if (added || !start || !('operator' in start) || start.operator !== '-') return false;
  if (start.type === 'UnaryExpression') return isNumber(start.argument, 1);
  return 'left' in start && keyOf(start.left) === 'length' && isNumber(start.right, 1);
}

function isNumber(node: Node | undefined, value: number): boolean {
  return node?.type === 'NumericLiteral' && node.value === value;
}

function readsFirst({ node, ancestors }: NodePath): boolean {
  const member = 'callee' in node ? node.callee : node;
  if (!isMember(member)) return false;
  const index = 'arguments' in node ? keyOf(member) === 'at' && node.arguments[0] : member.property;
  if (!index || !isNumber(index, 0) || !mayBeStack(member.object, ancestors)) return false;
  // The bottom of a stack of one is its top.
  const isOnlyItem = ({ left, operator, right }: BinaryExpression): boolean =>
    keyOf(left) === 'length' && operator.startsWith('==') && isNumber(right, 1);
  if (guardsOf(ancestors).some((it) => findAll(it, 'BinaryExpression').some(isOnlyItem))) {
    return false;
  }
  // Where the stacks are kept as `[[], []]`, it may only be choosing one of them.
  const isArrayOfStacks = ({ elements }: ArrayExpression): boolean =>
    elements.length > 0 &&
    elements.every((it) => it?.type === 'ArrayExpression' && it.elements.length === 0);
  return !findAll(ancestors[0], 'ArrayExpression').some(isArrayOfStacks);
}

/** What a call returns or an index selects is a copy or an item, also when a variable holds it. */
function mayBeStack(typed: Node, ancestors: readonly Node[]): boolean {
  const isPart = (it: Node): boolean =>
    it.type.endsWith('CallExpression') || (isMember(it) && it.computed);
  const node = withoutTypes(typed);
  if (node.type !== 'Identifier') return isMember(node) && !isPart(node);
  const scope = scopeOf(node.name, ancestors);
  const init = scope && declaratorOf(node.name, scope)?.init;
  return node.name !== 'arguments' && !(init && isPart(withoutTypes(init)));
}

function guardsOf(ancestors: readonly Node[]): Node[] {
  return ancestors.flatMap((it) =>
    it.type === 'IfStatement' || it.type === 'ConditionalExpression' ? [it.test] : [],
  );
}

const CONVERTERS = /^(Number|BigInt|(Number\.)?parse(Int|Float))$/;

/** The variables that this node turns into numbers. */
function convertedAt({ node, ancestors }: NodePath): string[] {
  let operands: Node[] = [];
  if (node.type === 'CallExpression') {
    const isConverter = CONVERTERS.test(builtInAt({ node: node.callee, ancestors }) ?? '');
    if (isConverter) operands = node.arguments.slice(0, 1);
  } else if (node.type === 'UnaryExpression' && /^[-+~]$/.test(node.operator)) {
    operands = [node.argument];
  } else if (node.type === 'BinaryExpression' && /^([-*/%|&^]|\*\*|<<|>>>?)$/.test(node.operator)) {
    operands = [node.left, node.right];
  }
  return operands.map(withoutTypes).flatMap((it) => (it.type === 'Identifier' ? it.name : []));
}

/** Whether a test of its length stands guard, as in a base case for single digits. */
function isKnownShort(name: string, { ancestors }: NodePath): boolean {
  return guardsOf(ancestors)
    .flatMap((test) => findAll(test, 'MemberExpression'))
    .some((it) => nameOf(it.object) === name && keyOf(it) === 'length');
}

function isParameterOf(functions: string[], name: string, { ancestors }: NodePath): boolean {
  const scope = scopeOf(name, ancestors);
  if (!scope || !isFunction(scope) || !scope.params.some((it) => declares(it, name))) return false;
  const names = functionNames(scope, ancestors[ancestors.indexOf(scope) - 1]);
  return names.some((it) => functions.includes(it));
}
