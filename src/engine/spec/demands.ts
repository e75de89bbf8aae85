import { QUADRANTS } from './nodes';
import { isCollection } from './parts';
import type { Scene } from './scene';

/**
 * A rule about how the answer is reached. It looks at the scene before the call, and returns the
 * check to make afterwards, which says what is wrong.
 */
export type Demand = ((scene: Scene) => () => string | undefined) & {
  /** The parameters that it is about, where it names any. */
  params?: string[];
};

/** It follows the name of the parameter. */
export const WAS_MODIFIED = ' was modified, and the problem forbids that.';

const FIELDS = [
  'val',
  'next',
  'left',
  'right',
  'random',
  'neighbors',
  'children',
  'isLeaf',
  ...QUADRANTS,
];

/** These inputs are as they were when the function returns. It may change and restore them. */
export function unchanged(...params: string[]): Demand {
  const demand: Demand = (scene) => {
    const checks = params.map((param) => {
      const nodes = scene.nodes[param] ?? [];
      const watched = [watch(() => scene.args[param]), watchFields(nodes, FIELDS)];
      return { param, isIntact: () => watched.every((isIntact) => isIntact()) };
    });
    return () => {
      const changed = checks.find(({ isIntact }) => !isIntact());
      return changed && changed.param + WAS_MODIFIED;
    };
  };
  return Object.assign(demand, { params });
}

/** The answer is made of the input's own nodes, each with the value that it came with. */
export function nodesMoved(): Demand {
  return (scene) => {
    const originals = inputNodes(scene);
    const hasSameValues = watchFields([...originals], ['val']);
    return () => {
      if (!hasSameValues()) return "A node's value was changed. Relink the nodes instead.";
      if ([...scene.answerNodes].every((node) => originals.has(node))) return undefined;
      return 'The answer has new nodes in it. Relink the nodes that you were given instead.';
    };
  };
}

/** The answer shares no node with the input. */
export function deepCopy(): Demand {
  return (scene) => {
    const originals = inputNodes(scene);
    return () =>
      [...scene.answerNodes].some((node) => originals.has(node))
        ? 'The answer shares a node with the original. Every node must be new.'
        : undefined;
  };
}

function inputNodes(scene: Scene): Set<object> {
  return new Set(Object.values(scene.nodes).flat());
}

/** Properties that the attempt adds, such as `visited`, do not count as a change. */
function watchFields(nodes: object[], fields: string[]): () => boolean {
  const present = fields.filter((field) => nodes.length > 0 && field in nodes[0]);
  const checks = present.map((field) => watch(() => nodes.map((node) => Reflect.get(node, field))));
  return () => checks.every((isIntact) => isIntact());
}

/** Gives a test of whether the live value is still as it is now. */
function watch(read: () => unknown): () => boolean {
  const before = contentOf(read());
  return () => hasContent(read(), before);
}

function contentOf(value: unknown): unknown {
  return isCollection(value) ? [...value].map(contentOf) : value;
}

function hasContent(live: unknown, content: unknown): boolean {
  if (!isCollection(live) || !Array.isArray(content)) return live === content;
  const items = [...live];
  return items.length === content.length && content.every((it, i) => hasContent(items[i], it));
}
