import { mistakes } from 'interview-kata/spec';

function everyEdgeJoins(n: number, edges: number[][]): number {
  return n - edges.length;
}

function oneWayEdges(n: number, edges: number[][]): number {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) neighbors[a].push(b);
  const reached = new Set<number>();
  function visit(node: number): boolean {
    if (reached.has(node)) return false;
    reached.add(node);
    neighbors[node].forEach(visit);
    return true;
  }
  return [...neighbors.keys()].filter(visit).length;
}

function parentsAfterUnions(n: number, edges: number[][]): number[] {
  const parent = Array.from({ length: n }, (_, node) => node);
  const find = (node: number): number => (parent[node] === node ? node : find(parent[node]));
  for (const [a, b] of edges) parent[find(b)] = find(a);
  return parent;
}

function countsParents(n: number, edges: number[][]): number {
  return new Set(parentsAfterUnions(n, edges)).size;
}

function skipsLoneNodes(n: number, edges: number[][]): number {
  const parent = parentsAfterUnions(n, edges);
  return [...new Set(edges.flat())].filter((node) => parent[node] === node).length;
}

export default mistakes([
  {
    flaw: 'subtracts one for every edge, even one that closes a cycle',
    verdict: 'wrong-answer',
    solution: everyEdgeJoins,
  },
  {
    flaw: 'follows each edge only from its first node to its second',
    verdict: 'wrong-answer',
    solution: oneWayEdges,
  },
  {
    flaw: 'counts the different parents in a union-find, though a parent need not be a root',
    verdict: 'wrong-answer',
    solution: countsParents,
  },
  {
    flaw: 'does not count the nodes that have no edge',
    verdict: 'wrong-answer',
    solution: skipsLoneNodes,
  },
]);
