// Reads from the code where values can go. `Spread` follows them.
import type { Function as FunctionNode, Node } from '@babel/types';
import { functionNames, keyOf, type NodePath } from '../syntax/names';
import { findAll, isMember, nameOf } from '../syntax/parse';
import { isFunction, withoutTypes } from '../syntax/scopes';
import {
  type Flow,
  HEAP_INDEX,
  HEAP_INDEX_FROM_0,
  type Lookup,
  type Source,
  sourceOf,
} from './spread';

/** The index of the variable that an identifier, or `this`, stands for. */
export type Resolve = (node: Node) => number | undefined;

type Call = Extract<Node, { arguments: unknown }>;

const TAKES_ITEM = /^(get|at|pop|shift|dequeue|front|back|peek|top|find|pop(Front|Back))$/;
const ADDS_ITEM = /^(push|unshift|add|enqueue|insert|push(Front|Back))$/;
const KEEPS_ITEMS = /^(slice|splice|concat|filter|sort|reverse|values|entries|from|to[ASR].+)$/;
export const VISITS_ITEMS = /^(forEach|map|flatMap|filter|some|every|find|findIndex)$/;
const CONVERTS = /^(Number|String|parseInt|structuredClone)$/;

const moved = (sources: Source[], ...moves: string[]): Source[] =>
  sources.map((it) => ({ ...it, moves: [...it.moves, ...moves] }));

/** The receiver and the name of a method that is being called. */
export function methodOf(node: Node): { receiver: Node; name: string; args: Node[] } | undefined {
  if (node.type !== 'CallExpression' && node.type !== 'OptionalCallExpression') return undefined;
  const callee = withoutTypes(node.callee);
  const name = keyOf(callee);
  if (!isMember(callee) || name === undefined) return undefined;
  return { receiver: callee.object, name, args: node.arguments };
}

export class FlowReader {
  readonly flows: Flow[] = [];
  readonly lookups: Lookup[] = [];
  /** Each function with the names that it goes by, which for a constructor is its class's. */
  private readonly functions = new Map<FunctionNode, string[]>();

  constructor(
    paths: NodePath[],
    private readonly resolve: Resolve,
  ) {
    for (const { node, ancestors } of paths) {
      if (!isFunction(node)) continue;
      const isConstructor = 'kind' in node && node.kind === 'constructor';
      const named = isConstructor ? ancestors.at(-2)! : node;
      this.functions.set(node, functionNames(named, ancestors.at(-1)));
    }
    for (const path of paths) this.read(path);
  }

  private read({ node, ancestors }: NodePath): void {
    if (isMember(node) && node.computed) {
      const parent = ancestors.at(-1)!;
      const isAssigned = parent.type === 'AssignmentExpression' && parent.left === node;
      this.lookUp(node.object, node.property, isAssigned || parent.type === 'UpdateExpression');
    }
    if (isFunction(node) && node.body.type !== 'BlockStatement')
      this.flow(this.sourcesOf(node.body), this.resultOf(node));
    switch (node.type) {
      case 'VariableDeclarator':
        return this.assign(node.id, this.sourcesOf(node.init));
      case 'AssignmentExpression':
        if (/^(\|\||\?\?)?=$/.test(node.operator))
          this.assign(node.left, this.sourcesOf(node.right));
        return;
      case 'ClassProperty':
      case 'ClassPrivateProperty':
        return this.flow(this.sourcesOf(node.value), `.${keyOf(node)}`);
      case 'ForOfStatement':
      case 'ForInStatement': {
        const { left, right, type } = node;
        const target = left.type === 'VariableDeclaration' ? left.declarations[0].id : left;
        const items = moved(this.sourcesOf(right), type === 'ForInStatement' ? '-#' : '-*');
        return this.assign(target, items);
      }
      case 'ReturnStatement':
        return this.flow(
          this.sourcesOf(node.argument),
          this.resultOf(ancestors.findLast(isFunction)!),
        );
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.call(node);
    }
  }

  private call(node: Call): void {
    for (const callee of this.functionsNamedBy(node.callee)) {
      node.arguments.forEach((it, at) => this.assign(callee.params[at], this.sourcesOf(it)));
    }
    const method = methodOf(node);
    if (!method || method.args.length === 0) return;
    const { receiver, name, args } = method;
    const [first, second] = args;
    if (/^(get|has|set|add|delete)$/.test(name)) this.lookUp(receiver, first, /set|add/.test(name));
    if (ADDS_ITEM.test(name)) this.store(receiver, this.itemsOf(args));
    if (name === 'set') this.store(receiver, this.entryOf(first, this.sourcesOf(second)));
    if (!VISITS_ITEMS.test(name) && name !== 'reduce') return;
    const items = ['-*', '-#'].map((move) => moved(this.sourcesOf(receiver), move));
    for (const callback of this.functionsNamedBy(first)) {
      const total = [...this.sourcesOf(second), sourceOf(this.resultOf(callback))];
      const handed = name === 'reduce' ? [total, ...items] : items;
      handed.forEach((sources, at) => this.assign(callback.params[at], sources));
    }
  }

  /** A call goes to every function of that name, since types are unknown. */
  private functionsNamedBy(node: Node): FunctionNode[] {
    if (isFunction(node)) return [node];
    const name = keyOf(node) ?? nameOf(node) ?? '';
    return [...this.functions].flatMap(([it, names]) => (names.includes(name) ? it : []));
  }

  private resultOf(node: FunctionNode): string {
    return `()${[...this.functions.keys()].indexOf(node)}`;
  }

  private lookUp(on: Node, key: Node, isWrite: boolean): void {
    this.lookups.push({ on: this.sourcesOf(on), key: this.sourcesOf(key), isWrite });
  }

  private flow(sources: Source[], to: Flow['to'] | undefined, isStore?: boolean): void {
    if (to !== undefined) this.flows.push(...sources.map((it) => ({ ...it, to, isStore })));
  }

  private assign(pattern: Node | null | undefined, sources: Source[], isStore?: boolean): void {
    const node = pattern && withoutTypes(pattern);
    if (!node) return;
    if (isMember(node)) {
      if (node.computed) return this.store(node.object, this.entryOf(node.property, sources));
      return this.flow(sources, `.${keyOf(node)}`, isStore);
    }
    switch (node.type) {
      case 'Identifier':
        return this.flow(sources, this.resolve(node), isStore);
      case 'AssignmentPattern':
        return this.assign(node.left, sources);
      case 'TSParameterProperty':
        this.flow(sources, `.${nameOf(node.parameter)}`);
        return this.assign(node.parameter, sources);
      case 'ArrayPattern':
        return node.elements.forEach((it, at) => this.assign(it, moved(sources, `-${at}`)));
      case 'ObjectPattern':
        for (const it of node.properties) {
          if (it.type === 'ObjectProperty') this.assign(it.value, moved(sources, `-${keyOf(it)}`));
        }
    }
  }

  /** Puts sources that are already wrapped into the collection that an expression names. */
  private store(collection: Node, sources: Source[]): void {
    const node = withoutTypes(collection);
    const method = methodOf(node);
    if (method?.name === 'get') this.store(method.receiver, moved(sources, '+*'));
    else if (node.type === 'LogicalExpression' || node.type === 'AssignmentExpression')
      this.store(node.left, sources);
    else this.assign(node, sources, true);
  }

  private entryOf(key: Node, value: Source[]): Source[] {
    return [...moved(this.sourcesOf(key), '+#'), ...moved(value, `+${itemNamedBy(key)}`)];
  }

  private itemsOf(items: (Node | null)[], placeOf = (_at: number): unknown => '*'): Source[] {
    return items.flatMap((it, at) =>
      it?.type === 'SpreadElement'
        ? this.sourcesOf(it.argument)
        : moved(this.sourcesOf(it), `+${placeOf(at)}`),
    );
  }

  private sourcesOf(expression: Node | null | undefined): Source[] {
    const node = expression && withoutTypes(expression);
    if (!node) return [];
    if (isMember(node)) {
      const [object, field] = [this.sourcesOf(node.object), keyOf(node)];
      if (node.computed) return moved(object, `-${itemNamedBy(node.property)}`);
      if (field === 'length' || field === 'size') return [];
      return [sourceOf(`.${field}`), ...moved(object, `-${field}`)];
    }
    switch (node.type) {
      case 'Identifier': {
        const holder = this.resolve(node);
        return holder === undefined ? [] : [sourceOf(holder)];
      }
      case 'ArrayExpression':
        return this.itemsOf(node.elements, (at) => at);
      case 'ObjectExpression':
        return node.properties.flatMap((it) =>
          it.type === 'ObjectProperty'
            ? moved(this.sourcesOf(it.value), `+${keyOf(it) ?? '*'}`)
            : [],
        );
      case 'ConditionalExpression':
        return [node.consequent, node.alternate].flatMap((it) => this.sourcesOf(it));
      case 'LogicalExpression':
      case 'AssignmentExpression':
        return [node.left, node.right].flatMap((it) => this.sourcesOf(it));
      case 'UnaryExpression':
        return /^[+~]$/.test(node.operator) ? this.sourcesOf(node.argument) : [];
      case 'UpdateExpression':
        return this.sourcesOf(node.argument);
      case 'BinaryExpression':
        return this.arithmetic(node);
      case 'NewExpression': {
        // A constructor mostly keeps each argument under its parameter's name.
        const [own] = this.functionsNamedBy(node.callee);
        if (!own) return this.sourcesOf(node.arguments[0]);
        return this.itemsOf(node.arguments, (at) => nameOf(own.params[at]));
      }
      case 'CallExpression':
      case 'OptionalCallExpression':
        return this.result(node);
      default:
        return [];
    }
  }

  private result(node: Call): Source[] {
    const own = this.functionsNamedBy(node.callee).map((it) => sourceOf(this.resultOf(it)));
    const { receiver, name = '', args = [] } = methodOf(node) ?? {};
    const builtIn = nameOf(receiver);
    if (CONVERTS.test(nameOf(node.callee) ?? '') || builtIn === 'Math') {
      return builtIn && !/floor|ceil|trunc/.test(name) ? [] : this.sourcesOf(node.arguments[0]);
    }
    const items = this.sourcesOf(builtIn === 'Object' || builtIn === 'Array' ? args[0] : receiver);
    if (name === 'keys') return moved(items, '-#', '+*');
    if (KEEPS_ITEMS.test(name)) return items;
    return TAKES_ITEM.test(name) ? [...own, ...moved(items, '-*')] : own;
  }

  /** Of a sum of two variables, as in `row + step`, the one that was declared first is moved. */
  private arithmetic(node: Extract<Node, { type: 'BinaryExpression' }>): Source[] {
    const { scaling, names, sums } = scalingIn(node);
    if (scaling && names.length === 1) {
      // As in `(i - 1) >> 1` and `2 * i + 2`.
      const isFrom0 = sums.includes(scaling === 'half' ? '-1' : '+2');
      return (isFrom0 ? [HEAP_INDEX, HEAP_INDEX_FROM_0] : [HEAP_INDEX]).map(sourceOf);
    }
    if (!/^[+-]$/.test(node.operator)) return [];
    const sides = (node.operator === '+' ? [node.left, node.right] : [node.left])
      .map((it) => withoutTypes(it))
      .filter((it) => it.type === 'Identifier' || it.type === 'BinaryExpression')
      .flatMap((it) => this.sourcesOf(it));
    return moved(sides.sort((a, b) => Number(a.holder) - Number(b.holder)).slice(0, 1), '~');
  }
}

function itemNamedBy(key: Node): string {
  return key.type === 'NumericLiteral' || key.type === 'StringLiteral' ? String(key.value) : '*';
}

/** Whether some arithmetic halves or doubles, its variables, and what it does with numbers: `-1`. */
export function scalingIn(node: Node): {
  scaling?: 'half' | 'double';
  names: Node[];
  sums: string[];
} {
  const sums = findAll(node, 'BinaryExpression').map(({ left, operator, right }) => {
    const number = left.type === 'NumericLiteral' ? left : right;
    return operator + ('value' in number ? number.value : '');
  });
  const names = findAll(node, 'Identifier').filter(
    (it) => !/^(Math|floor|ceil|trunc)$/.test(it.name),
  );
  if (sums.some((it) => /^(\/2|>>>?1)$/.test(it))) return { scaling: 'half', names, sums };
  return {
    scaling: sums.includes('*2') || sums.includes('<<1') ? 'double' : undefined,
    names,
    sums,
  };
}
