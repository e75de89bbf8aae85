/* eslint-disable @typescript-eslint/no-require-imports -- each library loads on first use */
import { NODE_CLASSES } from '../../compile/script';
import { Interval, ListNode, nodeClassOf, type NodeKind, TreeNode } from '../../spec/nodes';
import type { Callable } from '../../spec/spec';

const CLASSES_BY_PACKAGE = {
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/heap': ['Heap', 'MinHeap', 'MaxHeap'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
  '@datastructures-js/stack': ['Stack'],
  '@datastructures-js/set': ['EnhancedSet'],
  '@datastructures-js/linked-list': [
    'LinkedList',
    'LinkedListNode',
    'DoublyLinkedList',
    'DoublyLinkedListNode',
  ],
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

/** Set when one of our own packages does not load. That is no fault of the attempt's. */
export const missingLibrary: { error?: unknown } = {};

/** Defines what LeetCode and NeetCode predefine. A file's own declarations shadow all of it. */
export function installGlobals(): void {
  Object.assign(globalThis, { ListNode, TreeNode, Interval });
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
  const Node = nodeClassOf(kinds);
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
      try {
        define(owner, load());
      } catch (error) {
        lazily(owner, name, load);
        throw (missingLibrary.error = error);
      }
      return Reflect.get(owner, name);
    },
    set(this: object, value: unknown) {
      define(this, value);
    },
  });
}

/**
 * Inputs are made of our nodes. Where a file declares its own class for them, ours inherits from it,
 * so that `instanceof` and the file's own methods work on the input.
 */
export function adoptNodeClasses(
  declared: Record<string, unknown>,
  ours: Record<string, unknown>,
): void {
  for (const name of NODE_CLASSES) {
    Object.setPrototypeOf((ours[name] as Callable).prototype, Object.prototype);
  }
  for (const name of NODE_CLASSES) {
    const [own, base] = [declared[name], ours[name]].map(
      (it) => (it as Callable | undefined)?.prototype as object | undefined,
    );
    const isUnrelated = own && own !== base && !Object.prototype.isPrototypeOf.call(base, own);
    if (isUnrelated) Object.setPrototypeOf(base, own);
  }
}
