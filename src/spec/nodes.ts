/** The node classes that LeetCode predefines. It calls both of the last two `_Node`. */
export type NodeKind = 'list' | 'tree' | 'graph' | 'random-list';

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

/** Duck-typed, because an attempt may bring its own node class or use plain objects. */
export function isNode(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && 'val' in value;
}
