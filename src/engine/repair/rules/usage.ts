// What an attempt does with its variables. One that nothing changes, or that nothing reads, shows
// where a step is missing.
import type { Node } from '@babel/types';
import { findAll, isMember, nameOf } from '../../syntax/parse';
import type { Binding } from '../../syntax/scopes';
import { bindingOf, type Code, isLabel, loopAround, type Spot } from './code';
import { isReceiver, isWritten } from './spots';

/** A variable that starts as one that is meant to change, and never does. */
export interface Unchanged {
  name: string;
  /** What it starts as. A pointer into a list has none. */
  start?: string;
  /** The last use that a failing run reached, or the link that is set again and again. */
  use: Spot;
}

export interface Usage {
  unchanged: Unchanged[];
  /** Others that are declared with `let` and never assigned, by an author who also uses `const`. */
  idle: string[];
  unread: string[];
}

const PLAIN_START = /^(-?[01]|true|false|null|''|""|-?Infinity)$/;
const EMPTY_COLLECTION = /^(\[ ?\]|\{ ?\}|new (Set|Map|Array)\(\))$/;
const ONLY_LOOKS = /^(length|size|has|get|includes|indexOf|at|pop|shift|delete|keys|values|join)$/;

const usages = new WeakMap<Code, Usage>();

export function usageOf(code: Code): Usage {
  if (!usages.has(code)) {
    const variables = spotsByVariable(code);
    const namesOf = (some: Spot[][]): string[] => some.map(([{ node }]) => nameOf(node)!);
    usages.set(code, {
      unchanged: variables.flatMap((spots) => asUnchanged(spots, code) ?? []),
      idle: /\bconst /.test(code.source) ? namesOf(variables.filter((it) => isIdle(it, code))) : [],
      unread: namesOf(variables.filter(isUnread)),
    });
  }
  return usages.get(code)!;
}

/** Other files may use what the top level declares, so only a function's own variables count. */
function spotsByVariable(code: Code): Spot[][] {
  const spots = new Map<Binding, Spot[]>();
  for (const spot of code.spots) {
    if (spot.node.type !== 'Identifier' || isLabel(spot.node, spot.parent!.node)) continue;
    const binding = bindingOf(spot);
    if (binding?.variable.owner === undefined || binding.variable.kind === 'function') continue;
    spots.set(binding, [...(spots.get(binding) ?? []), spot]);
  }
  return [...spots.values()];
}

/** A callback often leaves out an item, and a loop often only counts. */
function isUnread([declared, ...uses]: Spot[]): boolean {
  const { node } = declared.parent!;
  const isMeant =
    node.type === 'VariableDeclarator'
      ? !!node.init
      : /^(ClassMethod|FunctionDeclaration)$/.test(node.type);
  return isMeant && !nameOf(declared.node)!.startsWith('_') && uses.every(isAssigned);
}

function asUnchanged([declared, ...uses]: Spot[], code: Code): Unchanged | undefined {
  const { node, parent } = declared.parent!;
  if (node.type !== 'VariableDeclarator' || node.id !== declared.node || !node.init)
    return undefined;
  const use = uses.findLast(({ unreached }) => unreached !== 'by any');
  if (!use || uses.some(isAssigned)) return undefined;
  const [name, start] = [code.text(node.id), code.text(node.init)];
  const isConstant = 'kind' in parent!.node && parent!.node.kind === 'const';
  if (uses.every((it) => isFallback(it, code)) || mayChangeInPrint(name, code)) return undefined;
  if (PLAIN_START.test(start))
    return isConstant || uses.every((it) => isNameForValue(it, code))
      ? undefined
      : { name, start, use };
  if (EMPTY_COLLECTION.test(start))
    return uses.every((it) => onlyLooks(it, code)) ? { name, start, use } : undefined;
  const link = uses.find((it) => isLinkLost(it, declared.node, code));
  return link && { name, use: link };
}

/** Its start is no new array or object, and a loop uses it. */
function isIdle([declared, ...uses]: Spot[], code: Code): boolean {
  const isPlain = code.kindsOf(declared.node).every((it) => /number|boolean|string/.test(it));
  const isMeantToChange = bindingOf(declared)!.variable.kind === 'let' && isPlain;
  const isSize = /\.(length|size)$/.test(code.text(declared.parent!.node));
  return isMeantToChange && !isSize && !uses.some(isAssigned) && uses.some(loopAround);
}

function isAssigned(spot: Spot): boolean {
  const holder = spot.parent!.node;
  const isCounter =
    /^For(In|Of)/.test(holder.type) && 'left' in holder && holder.left === spot.node;
  const isDeclaredAgain = holder.type === 'VariableDeclarator' && holder.id === spot.node;
  const isUnpacked = /^(RestElement|ObjectProperty|AssignmentPattern)$/.test(holder.type);
  return isWritten(spot) || isCounter || isDeclaredAgain || isUnpacked;
}

/** What a print holds is not among the spots. */
function mayChangeInPrint(name: string, code: Code): boolean {
  return code.prints.some(({ node }) =>
    findAll(node, 'UpdateExpression', 'AssignmentExpression', 'CallExpression')
      .slice(1)
      .some((it) => code.namesIn(it).includes(name)),
  );
}

/** As in `return result` after a search that returns what it finds at once. */
function isFallback({ parent, owner }: Spot, code: Code): boolean {
  return parent!.node.type === 'ReturnStatement' && code.answers.get(owner!)!.length > 1;
}

/** Some people name a first argument or a fixed index, as in `walk(start)` or `range[end]`. */
function isNameForValue({ parent }: Spot, code: Code): boolean {
  return !!code.calledBy(parent!.node) || isMember(parent!.node);
}

/** Whether this use of a collection can neither add to it nor hand it to code that could. */
function onlyLooks(spot: Spot, code: Code): boolean {
  const { node } = spot.parent!;
  if (node.type === 'ReturnStatement') return isEntry(spot.owner!, code);
  if (!isMember(node) || !isReceiver(spot)) return /^(ForOf|Spread|Binary)/.test(node.type);
  return !isAssigned(spot.parent!) && (node.computed || ONLY_LOOKS.test(nameOf(node.property)!));
}

function isEntry(owner: Node, code: Code): boolean {
  return [...code.functions.values()].includes(owner) && !code.isCalled(owner);
}

/** Whether a loop sets `node.next` on every turn, for one and the same node, and never reads it. */
function isLinkLost(spot: Spot, declared: Node, code: Code): boolean {
  const [link, loop] = [spot.parent!, loopAround(spot)];
  if (!loop || loop.start! < declared.start! || !isReceiver(spot) || !isWritten(link)) return false;
  const text = code.text(link.node);
  const mentions = findAll(loop, 'MemberExpression').filter((it) => code.text(it) === text);
  const writes = findAll(loop, 'AssignmentExpression').filter((it) => code.text(it.left) === text);
  const mayLeave = findAll(loop, 'BreakStatement', 'ReturnStatement').length > 0;
  return text.endsWith('.next') && !mayLeave && mentions.length === writes.length;
}
