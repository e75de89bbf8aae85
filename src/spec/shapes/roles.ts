import { isNode } from '../nodes';
import { BadAnswer, type Scene, show, wrongType } from '../scene';
import type { Shape } from '../shape';
import { int } from './scalars';

/** An input that only builds the structure. The function never sees it. */
export function setup<T>(shape: Shape<T>): Shape<T> {
  return { ...shape, argument: false };
}

/** An input that the signature knows by another name. */
export function passedAs<T>(argument: string, shape: Shape<T>): Shape<T> {
  return { ...shape, argument };
}

/** For `returns`: the function returns nothing, and the answer is what it left in `param`. */
export function inPlace<T>(param: string, shape: Shape<T>): Shape<T> {
  return { ...shape, type: 'void', read: (_, scene) => shape.read(scene.args[param], scene) };
}

export function nullable<T>(shape: Shape<T>): Shape<T | null> {
  return {
    type: `${shape.type} | null`,
    audit(value, label, audit) {
      if (value !== null) shape.audit(value, label, audit);
    },
    random: (random) => (random.chance(0.15) ? null : shape.random(random)),
    shrink: (value) => (value === null ? [] : shape.shrink(value)),
    build: (value, scene, name) => (value === null ? null : shape.build(value, scene, name)),
    read: (returned, scene) => (returned === null ? null : shape.read(returned, scene)),
  };
}

/** A node of the earlier tree `param`, written as its value. */
export function treeNodeOf(param: string): Shape<number> {
  return {
    ...int(),
    type: 'TreeNode | null',
    shrink: () => [],
    build: (value, scene) => scene.nodes[param].find((node) => node.val === value) ?? null,
    read(returned, scene) {
      const index = indexOfNode(returned, param, scene);
      // The value from the input, in case the attempt has written over the node's own.
      return (scene.input[param] as unknown[]).filter((value) => value !== null)[index] as number;
    },
  };
}

/** For `returns`: a node of the list `param`, written as its index, or `null`. */
export function listNodeOf(param: string): Shape<number | null> {
  return {
    ...nullable({ ...int(), read: (returned, scene) => indexOfNode(returned, param, scene) }),
    type: 'ListNode | null',
  };
}

function indexOfNode(returned: unknown, param: string, scene: Scene): number {
  if (!isNode(returned)) throw wrongType(`a node of ${param}`, returned);
  const index = (scene.nodes[param] as unknown[]).indexOf(returned);
  if (index >= 0) return index;
  throw new BadAnswer(
    `The returned node is not one of the nodes of ${param}. An equal value is not enough.`,
    `another node with the value ${show(returned.val)}`,
  );
}
