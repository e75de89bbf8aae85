import { plural } from '../../../support/words';
import { isNode } from '../nodes';
import { NotationError, parseValue, splitArray, splitItems } from '../notation';
import { BadAnswer, type Scene, show, wrongType } from '../scene';
import { formatAs, parseAs, type Shape } from '../shape';
import { array } from './arrays';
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

/**
 * For `returns`: the function returns a count k, and the answer is the first k elements that it left
 * in `param`. A spec holds just those elements, and shows them as `2, nums = [1,2,_]`.
 */
export function prefixOf<T>(param: string, element: Shape<T>): Shape<T[]> {
  const elements = array(element);
  return {
    ...elements,
    type: 'number',
    notation: {
      format(prefix, input) {
        const blanks = (input[param] as unknown[]).slice(prefix.length).map(() => '_');
        const items = [...prefix.map((item) => formatAs(element, item)), ...blanks];
        return `${prefix.length}, ${param} = [${items.join()}]`;
      },
      parse(text) {
        const usage = `Write the count and then the array, as in: 2, ${param} = [1,2,_]`;
        const parts = splitItems(text).map(({ value }) => value);
        if (parts.length !== 2) throw new NotationError(usage);
        const count = parseValue(parts[0]);
        const items = splitArray(parts[1]);
        const known = items.includes('_') ? items.indexOf('_') : items.length;
        if (typeof count !== 'number' || !Number.isInteger(count) || count < 0 || count > known) {
          throw new NotationError(
            `The count is ${parts[0]}, but ${plural(known, 'element')} can be read. ${usage}`,
          );
        }
        return items.slice(0, count).map((item) => parseAs(element, item));
      },
    },
    read(returned, scene) {
      if (!Number.isInteger(returned)) throw wrongType('a whole number, the count', returned);
      const count = returned as number;
      const live = scene.args[param] as unknown[];
      const shown = (): string => `${count}, ${param} = ${show(live)}`;
      if (count < 0 || count > live.length) {
        const length = plural(live.length, 'element');
        throw new BadAnswer(`It returned the count ${count}, but ${param} has ${length}.`, shown());
      }
      try {
        return elements.read(live.slice(0, count), scene);
      } catch (error) {
        if (error instanceof BadAnswer) error.shown = shown();
        throw error;
      }
    },
  };
}

export function nullable<T>(shape: Shape<T>): Shape<T | null> {
  return {
    type: `${shape.type} | null`,
    approximate: shape.approximate,
    notation: shape.notation && {
      format: (value, input) => (value === null ? 'null' : formatAs(shape, value, input)),
      parse: (text) => (text.trim() === 'null' ? null : parseAs(shape, text)),
    },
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
