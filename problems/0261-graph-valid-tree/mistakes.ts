import { mistakes } from 'interview-kata/spec';

function onlyCountsEdges(n: number, edges: number[][]): boolean {
  return edges.length === n - 1;
}

function onlyLooksForCycles(n: number, edges: number[][]): boolean {
  const parent = Array.from({ length: n }, (_, node) => node);
  const find = (node: number): number =>
    parent[node] === node ? node : (parent[node] = find(parent[node]));
  for (const [a, b] of edges) {
    if (find(a) === find(b)) return false;
    parent[find(a)] = find(b);
  }
  return true;
}

function oneWayEdges(n: number, edges: number[][]): boolean {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) neighbors[a].push(b);
  const reached = new Set([0]);
  for (const node of reached) for (const neighbor of neighbors[node]) reached.add(neighbor);
  return edges.length === n - 1 && reached.size === n;
}

function touchedMeansConnected(n: number, edges: number[][]): boolean {
  return edges.length === n - 1 && (n === 1 || new Set(edges.flat()).size === n);
}

function searchesOnlyFromZero(n: number, edges: number[][]): boolean {
  const neighbors = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbors[a].push(b);
    neighbors[b].push(a);
  }
  const reached = new Set<number>();
  function hasCycle(node: number, from: number): boolean {
    if (reached.has(node)) return true;
    reached.add(node);
    return neighbors[node].some((neighbor) => neighbor !== from && hasCycle(neighbor, node));
  }
  return edges.length === n - 1 && !hasCycle(0, -1);
}

export default mistakes([
  {
    flaw: 'checks only that there are n - 1 edges',
    verdict: 'wrong-answer',
    solution: onlyCountsEdges,
  },
  {
    flaw: 'rules out cycles, but never checks that the graph is connected',
    verdict: 'wrong-answer',
    solution: onlyLooksForCycles,
  },
  {
    flaw: 'follows each edge only from its first node to its second',
    verdict: 'wrong-answer',
    solution: oneWayEdges,
  },
  {
    flaw: 'takes the graph to be connected as soon as every node has an edge',
    verdict: 'wrong-answer',
    solution: touchedMeansConnected,
  },
  {
    flaw: 'misses a cycle in a part of the graph that node 0 cannot reach',
    verdict: 'wrong-answer',
    solution: searchesOnlyFromZero,
  },
]);
