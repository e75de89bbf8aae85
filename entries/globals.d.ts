// What LeetCode predefines, for editors and `tsc`. A file's own declarations shadow these.
/// <reference types="node" />
import type * as deque from '@datastructures-js/deque';
import type * as heap from '@datastructures-js/heap';
import type * as linkedList from '@datastructures-js/linked-list';
import type * as priorityQueue from '@datastructures-js/priority-queue';
import type * as queue from '@datastructures-js/queue';
import type * as set from '@datastructures-js/set';
import type * as stack from '@datastructures-js/stack';
import type { LoDashStatic } from 'lodash';

declare global {
  class ListNode {
    val: number;
    next: ListNode | null;
    constructor(val?: number, next?: ListNode | null);
  }

  class TreeNode {
    val: number;
    left: TreeNode | null;
    right: TreeNode | null;
    constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
  }

  /** LeetCode gives five classes this name. The comment in the stub says which fields exist. */
  class _Node {
    /** A boolean in a quad tree, and a number everywhere else. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a union would reject right code
    val: any;
    neighbors: _Node[];
    next: _Node | null;
    random: _Node | null;
    left: _Node | null;
    right: _Node | null;
    children: _Node[];
    isLeaf: boolean;
    topLeft: _Node | null;
    topRight: _Node | null;
    bottomLeft: _Node | null;
    bottomRight: _Node | null;
    constructor(val?: number, neighborsOrChildren?: _Node[]);
    constructor(val?: number, next?: _Node | null, random?: _Node | null);
    constructor(val?: number, left?: _Node | null, right?: _Node | null, next?: _Node | null);
    constructor(
      val?: boolean,
      isLeaf?: boolean,
      topLeft?: _Node | null,
      topRight?: _Node | null,
      bottomLeft?: _Node | null,
      bottomRight?: _Node | null,
    );
  }

  type Node = _Node;
  const Node: typeof _Node;

  const _: LoDashStatic;

  type PriorityQueue<T> = priorityQueue.PriorityQueue<T>;
  const PriorityQueue: typeof priorityQueue.PriorityQueue;
  type MinPriorityQueue<T> = priorityQueue.MinPriorityQueue<T>;
  const MinPriorityQueue: typeof priorityQueue.MinPriorityQueue;
  type MaxPriorityQueue<T> = priorityQueue.MaxPriorityQueue<T>;
  const MaxPriorityQueue: typeof priorityQueue.MaxPriorityQueue;

  type Heap<T> = heap.Heap<T>;
  const Heap: typeof heap.Heap;
  type MinHeap<T> = heap.MinHeap<T>;
  const MinHeap: typeof heap.MinHeap;
  type MaxHeap<T> = heap.MaxHeap<T>;
  const MaxHeap: typeof heap.MaxHeap;

  type Queue<T> = queue.Queue<T>;
  const Queue: typeof queue.Queue;
  type Deque<T> = deque.Deque<T>;
  const Deque: typeof deque.Deque;
  type Stack<T> = stack.Stack<T>;
  const Stack: typeof stack.Stack;
  type EnhancedSet<T> = set.EnhancedSet<T>;
  const EnhancedSet: typeof set.EnhancedSet;

  type LinkedList<T> = linkedList.LinkedList<T>;
  const LinkedList: typeof linkedList.LinkedList;
  type LinkedListNode = linkedList.LinkedListNode;
  const LinkedListNode: typeof linkedList.LinkedListNode;
  type DoublyLinkedList<T> = linkedList.DoublyLinkedList<T>;
  const DoublyLinkedList: typeof linkedList.DoublyLinkedList;
  type DoublyLinkedListNode = linkedList.DoublyLinkedListNode;
  const DoublyLinkedListNode: typeof linkedList.DoublyLinkedListNode;
}
