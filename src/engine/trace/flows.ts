// Reads from the code where values can go. `Spread` follows them.
import type { Function as FunctionNode, Node } from '@babel/types';
import { keyOf } from '../syntax/names';
import { findAll, isMember, nameOf } from '../syntax/parse';
import { isFunction, withoutTypes } from '../syntax/scopes';
import { type Flow, HEAP_INDEX, HEAP_INDEX_FROM_0, type Lookup, type Source } from './spread';

/** The index of the variable that an identifier, or `this`, stands for. */
export type Resolve = (node: Node) => number | undefined;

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
  /** A call goes to every function of that name, since types are unknown. */
  private readonly functions = new Map<string, FunctionNode[]>();
  private readonly results = new Map<Node, string>();

  constructor(private readonly resolve: Resolve) {}

  /** Call this on every node of every file, and only then `read`. */
  declare(node: Node, ancestors: readonly Node[]): void {
    if (!isFunction(node)) return;
    const parent = ancestors.at(-1)!;
    const isConstructor = 'kind' in node && node.kind === 'constructor';
    const holder = parent.type === 'AssignmentExpression' ? parent.left : parent;
    const names = (isConstructor ? [ancestors.at(-2)!] : [node, holder]).map(
      (it) => keyOf(it) ?? nameOf('id' in it ? it.id : it) ?? '',
    );
    for (const name of names.filter(Boolean)) {
      this.functions.set(name, [...(this.functions.get(name) ?? []), node]);
    }
    this.results.set(node, `()${this.results.size}`);
  }

  read(node: Node, ancestors: readonly Node[]): void {
    const parent = ancestors.at(-1);
    if (isMember(node) && node.computed) {
      const isWrite =
        parent!.type === 'UpdateExpression' ||
        (parent!.type === 'AssignmentExpression' && parent!.left === node);
      this.lookUp(node.object, node.property, isWrite);
    }
    if (isFunction(node) && node.body.type !== 'BlockStatement') this.return(node, node.body);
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
        return this.assign(
          target,
          moved(this.sourcesOf(right), type === 'ForInStatement' ? '-#' : '-*'),
        );
      }
      case 'ReturnStatement':
        return this.return(ancestors.findLast(isFunction), node.argument);
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.call(node);
    }
  }

  private call(node: Extract<Node, { arguments: unknown }>): void {
    for (const callee of this.functionsNamedBy(node.callee)) {
      node.arguments.forEach((it, at) => this.assign(callee.params[at], this.sourcesOf(it)));
    }
    const method = methodOf(node);
    if (!method || method.args.length === 0) return;
    const { receiver, name, args } = method;
    const [first, second] = args;
    if (/^(get|has|set|add|delete)$/.test(name)) this.lookUp(receiver, first, /set|add/.test(name));
    if (ADDS_ITEM.test(name))
      this.store(
        receiver,
        this.itemsOf(args, () => '+*'),
      );
    if (name === 'set') this.store(receiver, this.entryOf(first, this.sourcesOf(second)));
    if (!VISITS_ITEMS.test(name) && name !== 'reduce') return;
    const items = ['-*', '-#'].map((move) => moved(this.sourcesOf(receiver), move));
    for (const callback of this.functionsNamedBy(first)) {
      const total = [...this.sourcesOf(second), { holder: this.results.get(callback)!, moves: [] }];
      const handed = name === 'reduce' ? [total, ...items] : items;
      handed.forEach((sources, at) => this.assign(callback.params[at], sources));
    }
  }

  private functionsNamedBy(node: Node): FunctionNode[] {
    return isFunction(node)
      ? [node]
      : (this.functions.get(keyOf(node) ?? nameOf(node) ?? '') ?? []);
  }

  private return(owner: Node | undefined, value: Node | null | undefined): void {
    this.flow(this.sourcesOf(value), this.results.get(owner!));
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

  private itemsOf(items: (Node | null)[], wrap: (at: number) => string): Source[] {
    return items.flatMap((it, at) =>
      it?.type === 'SpreadElement'
        ? this.sourcesOf(it.argument)
        : moved(this.sourcesOf(it), wrap(at)),
    );
  }

  private sourcesOf(expression: Node | null | undefined): Source[] {
    const node = expression && withoutTypes(expression);
    if (!node) return [];
    if (isMember(node)) {
      const [object, field] = [this.sourcesOf(node.object), keyOf(node)];
      if (node.computed) return moved(object, `-${itemNamedBy(node.property)}`);
      if (field === 'length' || field === 'size') return [];
      return [{ holder: `.${field}`, moves: [] }, ...moved(object, `-${field}`)];
    }
    switch (node.type) {
      case 'Identifier': {
        const holder = this.resolve(node);
        return holder === undefined ? [] : [{ holder, moves: [] }];
      }
      case 'ArrayExpression':
        return this.itemsOf(node.elements, (at) => `+${at}`);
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
      case 'NewExpression':
        return this.functionsNamedBy(node.callee).length > 0
          ? this.constructed(node)
          : this.sourcesOf(node.arguments[0]);
      case 'CallExpression':
      case 'OptionalCallExpression':
        return this.result(node);
      default:
        return [];
    }
  }

  /** A constructor mostly keeps each argument under its parameter's name. */
  private constructed(node: Extract<Node, { type: 'NewExpression' }>): Source[] {
    const [{ params }] = this.functionsNamedBy(node.callee);
    return this.itemsOf(node.arguments, (at) => `+${nameOf(params[at])}`);
  }

  private result(node: Extract<Node, { arguments: unknown }>): Source[] {
    const own = this.functionsNamedBy(node.callee).map((it) => ({
      holder: this.results.get(it)!,
      moves: [],
    }));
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
    const heapIndex = heapIndexIn(node).map((holder) => ({ holder, moves: [] }));
    if (heapIndex.length > 0 || !/^[+-]$/.test(node.operator)) return heapIndex;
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

/** One variable that is halved or doubled, as in `(i - 1) >> 1` and `2 * i + 2`. */
function heapIndexIn(node: Node): string[] {
  const parts = findAll(node, 'BinaryExpression').map(({ left, operator, right }) => {
    const [number, other] = left.type === 'NumericLiteral' ? [left, right] : [right, left];
    return { sum: operator + ('value' in number ? number.value : ''), other };
  });
  const names = findAll(node, 'Identifier').filter(
    (it) => !/^(Math|floor|ceil|trunc)$/.test(it.name),
  );
  const scaled = parts.find(({ sum }) => /^([*/]2|(>>>?|<<)1)$/.test(sum));
  if (!scaled || names.length !== 1) return [];
  const isFrom0 = parts.some(({ sum }) => sum === (/^[*<]/.test(scaled.sum) ? '+2' : '-1'));
  return isFrom0 ? [HEAP_INDEX, HEAP_INDEX_FROM_0] : [HEAP_INDEX];
}
