/** The node classes that LeetCode predefines. It calls all but the first two `_Node`. */
export type NodeKind =
  'list' | 'tree' | 'graph' | 'random-list' | 'next-tree' | 'n-ary-tree' | 'quad-tree';

export class ListNode {
  constructor(
    public val = 0,
    public next: ListNode | null = null,
  ) {}
}

export class TreeNode {
  constructor(
    public val = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}

export class GraphNode {
  constructor(
    public val = 0,
    public neighbors: GraphNode[] = [],
  ) {}
}

export class RandomListNode {
  constructor(
    public val = 0,
    public next: RandomListNode | null = null,
    public random: RandomListNode | null = null,
  ) {}
}

export class NextTreeNode {
  constructor(
    public val = 0,
    public left: NextTreeNode | null = null,
    public right: NextTreeNode | null = null,
    public next: NextTreeNode | null = null,
  ) {}
}

export class NaryNode {
  constructor(
    public val = 0,
    public children: NaryNode[] = [],
  ) {}
}

export class QuadNode {
  constructor(
    public val = false,
    public isLeaf = false,
    public topLeft: QuadNode | null = null,
    public topRight: QuadNode | null = null,
    public bottomLeft: QuadNode | null = null,
    public bottomRight: QuadNode | null = null,
  ) {}
}

/** NeetCode predefines it for the meeting-room problems. */
export class Interval {
  constructor(
    public start: number,
    public end: number,
  ) {}
}

export const QUADRANTS = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'] as const;

type NodeClass = new () => object;

const UNDERSCORE_NODES: Partial<Record<NodeKind, NodeClass>> = {
  graph: GraphNode,
  'random-list': RandomListNode,
  'next-tree': NextTreeNode,
  'n-ary-tree': NaryNode,
  'quad-tree': QuadNode,
};

/** The class that `_Node` means in a problem with these kinds of node. */
export function nodeClassOf(kinds: NodeKind[]): NodeClass {
  return kinds.map((kind) => UNDERSCORE_NODES[kind]).find(Boolean) ?? GraphNode;
}

/** Duck-typed, because an attempt may bring its own node class or use plain objects. */
export function isNode(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && 'val' in value;
}

/** The list with these values, for a learner's own tests. */
export function toList(values: readonly number[]): ListNode | null {
  return values.reduceRight<ListNode | null>((next, value) => new ListNode(value, next), null);
}

/** The reverse of `toList`. */
export function listValues(head: ListNode | null): number[] {
  const nodes = new Set<ListNode>();
  for (let node = head; node; node = node.next) {
    if (nodes.has(node)) throw new RangeError('The list has a cycle.');
    nodes.add(node);
  }
  return [...nodes].map(({ val }) => val);
}
