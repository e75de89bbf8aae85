import type { Bounds } from '../audit';
import { adjacencyOf, treeEdges, withMoreEdges } from '../generators/graphs';
import { GraphNode, isNode } from '../nodes';
import { BadAnswer, show, wrongType } from '../scene';
import { type Shape, withoutRuns } from '../shape';
import { array, isUnique } from './arrays';
import { ANY_LENGTH, int } from './scalars';

/**
 * A connected undirected graph of `_Node`, written as an adjacency list. Node values count from 1,
 * and the function is handed node 1.
 */
export function graph({ nodes = ANY_LENGTH }: { nodes?: Bounds } = {}): Shape<number[][]> {
  const rows = array(array(int()), { length: nodes });
  return {
    type: '_Node | null',
    nodeKind: 'graph',
    picture: 'neighbors',
    audit(value, label, audit) {
      rows.audit(value, label, audit);
      const adjacency = value as number[][];
      const hasEnds = adjacency.flat().every((neighbor) => neighbor - 1 in adjacency);
      audit.expectType(hasEnds, label, `a graph on the nodes 1 to ${adjacency.length}`, value);
      adjacency.forEach((neighbors, index) => {
        const isMutual = neighbors.every((other) => adjacency[other - 1].includes(index + 1));
        audit.require(isMutual, 'each edge is listed at both of its ends');
        audit.require(isUnique([index + 1, ...neighbors]), 'no edge is repeated or a loop');
      });
      audit.require(isConnected(adjacency), 'the graph is connected');
    },
    random(random) {
      const count = random.length(...nodes);
      const total = count - 1 + random.int(0, count);
      return adjacencyOf(count, withMoreEdges(treeEdges(count, random), count, total, random));
    },
    *shrink(adjacency) {
      for (const kept of withoutRuns([...adjacency.keys()])) {
        const labels = new Map(kept.map((old, index) => [old + 1, index + 1]));
        yield kept.map((old) => adjacency[old].flatMap((other) => labels.get(other) ?? []));
      }
      const edges = adjacency.flatMap((neighbors, index) =>
        neighbors.filter((other) => other - 1 > index).map((other) => [index, other - 1]),
      );
      for (const kept of withoutRuns(edges)) yield adjacencyOf(adjacency.length, kept);
    },
    build(adjacency, scene, name) {
      const built = adjacency.map((_, index) => new GraphNode(index + 1));
      adjacency.forEach((neighbors, index) => {
        built[index].neighbors = neighbors.map((other) => built[other - 1]);
      });
      return scene.addNodes(name, built);
    },
    read(start, scene) {
      if (start === null) return [];
      const reached = new Set<unknown>([start]);
      const byValue = new Map<unknown, GraphNode[]>();
      for (const node of reached) {
        if (!isNode(node)) throw wrongType('a graph node', node);
        if (!Array.isArray(node.neighbors))
          throw wrongType('an array of neighbors', node.neighbors);
        if (byValue.has(node.val)) {
          throw new BadAnswer(`Two different nodes have the value ${show(node.val)}.`);
        }
        byValue.set(node.val, node.neighbors);
        scene.answerNodes.add(node);
        for (const neighbor of node.neighbors) reached.add(neighbor);
      }
      const { val } = start as GraphNode;
      if (val !== 1) throw new BadAnswer(`The returned node has the value ${show(val)}, not 1.`);
      return Array.from({ length: byValue.size }, (_, index) => {
        const neighbors = byValue.get(index + 1);
        if (!neighbors) throw new BadAnswer(`Node ${index + 1} cannot be reached from node 1.`);
        return neighbors.map((neighbor) => neighbor.val);
      });
    },
  };
}

function isConnected(adjacency: number[][]): boolean {
  const reached = new Set(adjacency.length > 0 ? [1] : []);
  for (const node of reached) for (const neighbor of adjacency[node - 1]) reached.add(neighbor);
  return reached.size === adjacency.length;
}
