/* eslint-disable @typescript-eslint/no-require-imports -- each library loads on first use */
import { GraphNode, ListNode, type NodeKind, RandomListNode, TreeNode } from '../../spec/nodes';

const CLASSES_BY_PACKAGE = {
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/heap': ['Heap', 'MinHeap', 'MaxHeap'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
};

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys())) as object;

/** What Node 22 has and Node 20 lacks: the owner, its core-js name, and the methods. */
const NEWER_BUILT_INS: [owner: object, module: string, methods: string][] = [
  [Object, 'object.*', 'groupBy'],
  [Map, 'map.*', 'groupBy'],
  [Array, 'array.*', 'fromAsync'],
  [Promise, 'promise.*', 'withResolvers'],
  [ArrayBuffer.prototype, 'array-buffer.*', 'transfer transferToFixedLength'],
  [Set.prototype, 'set.*.v2', 'union intersection difference symmetricDifference'],
  [Set.prototype, 'set.*.v2', 'isSubsetOf isSupersetOf isDisjointFrom'],
  [iteratorPrototype, 'iterator.*', 'map filter take drop flatMap reduce toArray'],
  [iteratorPrototype, 'iterator.*', 'forEach some every find'],
];

/** Defines what LeetCode predefines. A file's own declarations shadow all of it. */
export function installGlobals(): void {
  Object.assign(globalThis, { ListNode, TreeNode });
  useNodeClass([]);
  lazily(globalThis, '_', () => require('lodash'));
  for (const [id, names] of Object.entries(CLASSES_BY_PACKAGE)) {
    for (const name of names) lazily(globalThis, name, () => require(id)[name]);
  }

  for (const [owner, module, methods] of NEWER_BUILT_INS) {
    for (const name of methods.split(' ').filter((method) => !(method in owner))) {
      const kebab = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      lazily(owner, name, () => {
        require(`core-js/modules/es.${module.replace('*', kebab)}`);
        return Reflect.get(owner, name);
      });
    }
  }
  if ('Iterator' in globalThis) return;
  lazily(globalThis, 'Iterator', () => {
    require('core-js/modules/es.iterator.constructor');
    require('core-js/modules/es.iterator.from');
    return Reflect.get(globalThis, 'Iterator');
  });
}

/** `_Node`, and its older name `Node`, mean a different class from problem to problem. */
export function useNodeClass(kinds: NodeKind[]): void {
  const Node = kinds.includes('random-list') ? RandomListNode : GraphNode;
  Object.assign(globalThis, { Node, _Node: Node });
}

function lazily(owner: object, name: string, load: () => unknown): void {
  const define = (target: object, value: unknown): void => {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  };
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      // core-js fills in only what is absent.
      Reflect.deleteProperty(owner, name);
      define(owner, load());
      return Reflect.get(owner, name);
    },
    set(this: object, value: unknown) {
      define(this, value);
    },
  });
}

let builtInNames: Set<string> | undefined;
let active: GlobalScope | undefined;

/**
 * The globals that one copy of a file has made, such as a sloppy `count = 0`. They are put away
 * while another copy runs, so that two copies share no state.
 */
export class GlobalScope {
  private stored: PropertyDescriptorMap = {};

  enter(): void {
    if (active === this) return;
    builtInNames ??= new Set(Object.getOwnPropertyNames(globalThis));
    const leaving: PropertyDescriptorMap = {};
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      // Libraries keep their own state under names such as `__core-js_shared__`.
      if (builtInNames.has(name) || /^__.+__$|^Iterator$/.test(name)) continue;
      leaving[name] = Object.getOwnPropertyDescriptor(globalThis, name)!;
      Reflect.deleteProperty(globalThis, name);
    }
    if (active) active.stored = leaving;
    Object.defineProperties(globalThis, this.stored);
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- not an alias: the scope in use
    active = this;
  }
}

/**
 * Runs `load` with every property that it defines left configurable. A file is evaluated more than
 * once in this realm, and a getter that it adds to `Array.prototype` could not be defined twice.
 */
export function withRedefinableProperties<T>(load: () => T): T {
  const { defineProperty, defineProperties } = Object;
  Object.defineProperty = (target, key, descriptor) =>
    defineProperty(target, key, { ...descriptor, configurable: true });
  Object.defineProperties = (target, descriptors) => {
    for (const key of Reflect.ownKeys(descriptors)) {
      defineProperty(target, key, { ...descriptors[key], configurable: true });
    }
    return target;
  };
  try {
    return load();
  } finally {
    Object.assign(Object, { defineProperty, defineProperties });
  }
}
