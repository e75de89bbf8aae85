import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function nodesOf(head: Head): ListNode[] {
  const nodes: ListNode[] = [];
  for (let node = head; node !== null; node = node.next) nodes.push(node);
  return nodes;
}

function linked(nodes: ListNode[]): Head {
  nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? null));
  return nodes[0];
}

function reversesShortGroup(head: Head, k: number): Head {
  const nodes = nodesOf(head);
  const order: ListNode[] = [];
  while (nodes.length > 0) order.push(...nodes.splice(0, k).reverse());
  return linked(order);
}

function skipsLastFullGroup(head: Head, k: number): Head {
  const nodes = nodesOf(head);
  const order: ListNode[] = [];
  while (nodes.length > k) order.push(...nodes.splice(0, k).reverse());
  return linked([...order, ...nodes]);
}

function dropsShortGroup(head: Head, k: number): Head {
  const nodes = nodesOf(head);
  const order: ListNode[] = [];
  while (nodes.length >= k) order.push(...nodes.splice(0, k).reverse());
  return linked(order);
}

function reversesValues(head: Head, k: number): Head {
  const nodes = nodesOf(head);
  while (nodes.length >= k) {
    const group = nodes.splice(0, k);
    const values = group.map((node) => node.val);
    for (const node of group) node.val = values.pop()!;
  }
  return head;
}

function buildsNewNodes(head: Head, k: number): Head {
  const nodes = nodesOf(head).map((node) => new ListNode(node.val));
  const order: ListNode[] = [];
  while (nodes.length >= k) order.push(...nodes.splice(0, k).reverse());
  return linked([...order, ...nodes]);
}

export default mistakes([
  {
    flaw: 'also reverses the last nodes when there are fewer than k of them',
    verdict: 'wrong-answer',
    solution: reversesShortGroup,
  },
  {
    flaw: 'needs a node after each group, and so skips a full group that ends the list',
    verdict: 'wrong-answer',
    solution: skipsLastFullGroup,
  },
  {
    flaw: 'does not attach the nodes that are left after the last full group',
    verdict: 'wrong-answer',
    solution: dropsShortGroup,
  },
  {
    flaw: 'reverses the values and leaves the nodes where they were',
    verdict: 'wrong-answer',
    solution: reversesValues,
  },
  {
    flaw: 'returns new nodes, instead of relinking the ones that it was given',
    verdict: 'wrong-answer',
    solution: buildsNewNodes,
  },
]);
