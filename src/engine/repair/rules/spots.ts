// What an expression is, and what the code around it does with it.
import type { Node } from '@babel/types';
import { isMember, nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { type Code, isField, isLabel, isOperation, methodOf, type Spot } from './code';

/** An expression that is read or written, rather than declared or called. */
export function isValue({ node, parent: outer }: Spot): boolean {
  const parent = outer?.node;
  if (!parent || !/Expression$|Literal$|^Identifier$/.test(node.type)) return false;
  if (isFunction(node) || node.type === 'ThisExpression' || isLabel(node, parent)) return false;
  if (('id' in parent && parent.id === node) || ('callee' in parent && parent.callee === node)) {
    return false;
  }
  if (isFunction(parent) && parent.body !== node) return false;
  if (/^(Math|Number|Object|Array|String|JSON)$/.test(nameOf(node) ?? '')) return false;
  if (parent.type === 'AssignmentPattern') return parent.right === node;
  if (parent.type === 'ArrayPattern') return outer.parent!.node.type === 'AssignmentExpression';
  return !/^(ExpressionStatement|RestElement)$/.test(parent.type);
}

export function isWritten({ node, parent: outer }: Spot): boolean {
  const parent = outer!.node;
  if (parent.type === 'UpdateExpression' || parent.type === 'ArrayPattern') return true;
  return parent.type === 'AssignmentExpression' && parent.left === node;
}

/** A value that is read, and is not spelt out in the source. */
export function isRead(spot: Spot): boolean {
  const isSpelt = /Literal$/.test(spot.node.type) || spot.node.type === 'UnaryExpression';
  return isValue(spot) && !isWritten(spot) && !isSpelt && nameOf(spot.node) !== 'Infinity';
}

/** Whether only its truth matters. */
export function isTested({ node, parent }: Spot): boolean {
  const holder = parent!.node;
  if (holder.type === 'UnaryExpression') return holder.operator === '!';
  if (holder.type === 'LogicalExpression') return isTested(parent!);
  return 'test' in holder && holder.test === node && holder.type !== 'SwitchCase';
}

export function isSum(node: Node): node is Extract<Node, { type: 'BinaryExpression' }> {
  return isOperation(node) && /^[-+]$/.test(node.operator);
}

export function isName(node: Node): boolean {
  return node.type === 'Identifier' || isField(node);
}

export function isReceiver({ node, parent }: Spot): boolean {
  return isMember(parent!.node) && parent!.node.object === node;
}

/** The whole of what is assigned, returned or filled in. */
export function isStored({ node, parent: outer }: Spot): boolean {
  const parent = outer!.node;
  if (parent.type === 'AssignmentExpression') return parent.right === node;
  if (parent.type === 'ObjectProperty') return !parent.shorthand;
  const isHolder = /^(VariableDeclarator|ReturnStatement|Class\w*Property|AssignmentPattern)$/;
  return isHolder.test(parent.type) || methodOf(parent) === 'fill';
}

/** Whether something starts from this value. */
export function isStart(code: Code, spot: Spot): boolean {
  const holder = spot.parent!.node;
  return isStored(spot) || holder.type === 'ArrayExpression' || !!code.calledBy(holder);
}

export function isConstant(code: Code, node: Node): boolean {
  if (/^(String|Boolean|Null)Literal$/.test(node.type)) return true;
  const number = /^-?(\d[\w.]*|Infinity|undefined|Number\.[A-Z_]+)$/;
  const isShort = node.end! - node.start! < 30 && node.type !== 'ExpressionStatement';
  return isShort && number.test(code.text(node));
}
