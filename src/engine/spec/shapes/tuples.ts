import { wrongType } from '../scene';
import { arrayNotation, type Shape, type ValueOf, withSimplerItem } from '../shape';
import { array, ascending } from './arrays';
import { int } from './scalars';

/** Two integers, such as an edge's ends. */
export function pair(min?: number, max?: number): Shape<number[]> {
  const end = int(min, max);
  return {
    ...array(end, { length: [2, 2] }),
    shrink: (ends) => withSimplerItem(ends, (value) => end.shrink(value)),
  };
}

/** `[start, end]` with `start <= end`, or `start < end` when strict. */
export function interval(min: number, max: number, { strict = false } = {}): Shape<number[]> {
  const ends = pair(min, max);
  return {
    ...ends,
    picture: 'interval',
    audit(value, label, audit) {
      ends.audit(value, label, audit);
      const [start, end] = value as number[];
      const order = strict ? 'starts before it ends' : 'does not end before it starts';
      audit.require(strict ? start < end : start <= end, `${label} ${order}`);
    },
    random(random) {
      const drawn = strict ? random.distinct(2, min, max) : ends.random(random);
      const [start, end] = drawn.sort(ascending);
      if (random.size === Infinity || random.chance(0.2)) return [start, end];
      // Long intervals nearly all overlap. Short ones also touch, and leave gaps.
      const length = Math.min(end - start, random.int(strict ? 1 : 0, 4));
      return random.chance(0.5) ? [start, start + length] : [end - length, end];
    },
  };
}

/** A strict interval that can also be read as NeetCode's `{ start, end }`. */
export function meeting(min: number, max: number): Shape<number[]> {
  const field = (index: number): PropertyDescriptor => ({
    get(this: number[]) {
      return this[index];
    },
    set(this: number[], value: number) {
      this[index] = value;
    },
  });
  const [start, end] = [field(0), field(1)];
  return {
    ...interval(min, max, { strict: true }),
    // NeetCode's code may copy the fields with a spread. Any other code must see a plain pair.
    build: (ends, { isWrapped: enumerable }) =>
      Object.defineProperties([...ends], {
        start: { ...start, enumerable },
        end: { ...end, enumerable },
      }),
  };
}

/** A fixed number of fields, each with its own shape, such as `[start, end, profit]`. */
export function tuple(...fields: Shape<number>[]): Shape<number[]>;
export function tuple<Fields extends Shape[]>(
  ...fields: Fields
): Shape<{ [Index in keyof Fields]: ValueOf<Fields[Index]> }>;
export function tuple(...fields: Shape[]): Shape<unknown[]> {
  const types = fields.map((field) => field.type);
  const counted = fields.find((field) => field.numbering)?.numbering;
  const wanted = `an array of ${fields.length} values`;
  return {
    type: new Set(types).size === 1 ? array(fields[0]).type : `[${types.join(', ')}]`,
    nodeKind: fields.find((field) => field.nodeKind)?.nodeKind,
    approximate: fields.some((field) => field.approximate),
    notation: fields.some((field) => field.notation) ? arrayNotation((i) => fields[i]) : undefined,
    numbering: counted && {
      count: counted.count,
      renumber(items, kept) {
        const moved = fields.map(({ numbering }, i) =>
          numbering?.count === counted.count ? numbering.renumber(items[i], kept) : items[i],
        );
        return moved.includes(undefined) ? undefined : moved;
      },
    },
    audit(value, label, audit) {
      const fits = Array.isArray(value) && value.length === fields.length;
      audit.expectType(fits, label, wanted, value);
      fields.forEach((field, i) => field.audit((value as unknown[])[i], `${label}[${i}]`, audit));
    },
    random: (random) => fields.map((field) => field.random(random)),
    shrink: (items) => withSimplerItem(items, (item, i) => fields[i].shrink(item)),
    build: (items, scene, name) => fields.map((field, i) => field.build(items[i], scene, name)),
    read(returned, scene) {
      if (!Array.isArray(returned) || returned.length !== fields.length) {
        throw wrongType(wanted, returned);
      }
      return fields.map((field, i) => field.read(returned[i], scene));
    },
  };
}
