import { mistakes } from 'interview-kata/spec';

function shallowCopy(node: _Node | null): _Node | null {
  return node && new _Node(node.val, [...node.neighbors]);
}

function linksOnlyNewNodes(node: _Node | null): _Node | null {
  if (!node) return null;
  const copies = new Map([[node, new _Node(node.val)]]);
  for (const [original, copy] of copies) {
    for (const neighbor of original.neighbors) {
      if (copies.has(neighbor)) continue;
      const neighborCopy = new _Node(neighbor.val, [copy]);
      copies.set(neighbor, neighborCopy);
      copy.neighbors.push(neighborCopy);
    }
  }
  return copies.get(node)!;
}

function storesTooLate(node: _Node | null, copies = new Map<_Node, _Node>()): _Node | null {
  if (!node) return null;
  if (copies.has(node)) return copies.get(node)!;
  const copy = new _Node(node.val);
  for (const neighbor of node.neighbors) copy.neighbors.push(storesTooLate(neighbor, copies)!);
  copies.set(node, copy);
  return copy;
}

function tableTooShort(node: _Node | null): _Node | null {
  const copies = new Array<_Node | null>(100).fill(null);
  function copyOf(original: _Node): _Node {
    const known = copies[original.val];
    if (known !== null) return known;
    const copy = (copies[original.val] = new _Node(original.val));
    copy.neighbors = original.neighbors.map(copyOf);
    return copy;
  }
  return node && copyOf(node);
}

export default mistakes([
  {
    flaw: 'copies only the first node, whose neighbours are still the originals',
    verdict: 'wrong-answer',
    solution: shallowCopy,
  },
  {
    flaw: 'copies an edge only when it leads to a new node, and so loses those that close a cycle',
    verdict: 'wrong-answer',
    solution: linksOnlyNewNodes,
  },
  {
    flaw: 'remembers a copy only after copying its neighbours, so the recursion never ends',
    verdict: 'runtime-error',
    solution: storesTooLate,
  },
  {
    flaw: 'keeps the copies in 100 slots indexed by value, which leaves none for node 100',
    verdict: 'wrong-answer',
    solution: tableTooShort,
  },
]);
