import { plural } from '../../../support/words';
import type { Audit } from '../audit';
import { range } from '../generators/arrays';
import type { NodeKind } from '../nodes';
import { type Item, NotationError, parseItems, splitItems } from '../notation';
import { isNumber, withEach } from '../parts';
import { MAX_ELEMENTS, type Random } from '../random';
import { BadAnswer, Scene, show } from '../scene';
import { formatAs, type NamedInput, parseAs, type Shape, type Shapes, withoutRuns } from '../shape';
import { MAX_DOMAIN } from '../shapes/scalars';
import type { Declaration, Definition, Spec } from '../spec';

type InputMethods = Pick<
  Spec<NamedInput>,
  'params' | 'domain' | 'audit' | 'draw' | 'shrink' | 'size' | 'format' | 'parse'
>;

/** The half of a spec that follows from having named parameters. */
export function namedInputs(
  params: Shapes,
  rules: Record<string, (input: NamedInput) => boolean> = {},
): InputMethods {
  const shapes = Object.entries(params);
  return {
    params,
    domain() {
      const count = shapes.reduce((all, [, shape]) => all * (shape.domain?.length ?? Infinity), 1);
      if (count > MAX_DOMAIN) return undefined;
      return shapes.reduce<NamedInput[]>(
        (inputs, [name, { domain = [] }]) =>
          inputs.flatMap((input) => domain.map((value) => ({ ...input, [name]: value }))),
        [{}],
      );
    },
    audit(input, audit) {
      auditNamed(params, input, audit);
      audit.rules(rules, input);
    },
    draw: (random) =>
      drawNamed(params, random, (shape) => {
        const max = shape.bounds?.[1];
        return random.size === Infinity && Number.isFinite(max) ? max : shape.random(random);
      }),
    *shrink(input) {
      for (const count of countsOf(params)) yield* withLowerCount(params, input, count);
      yield* withoutRows(input);
      yield* withoutValues(input);
      // In turns, so that one long parameter does not use up the whole budget.
      let turns = shapes.map(([name, shape]) => ({
        name,
        candidates: shape.shrink(input[name])[Symbol.iterator](),
      }));
      while (turns.length > 0) {
        for (const turn of turns) {
          const next = turn.candidates.next();
          if (next.done) turns = turns.filter((other) => other !== turn);
          else yield { ...input, [turn.name]: next.value };
        }
      }
      yield* withLowerNumbers(input);
    },
    size: (input) => Math.max(1, ...shapes.map(([name, shape]) => sizeOf(input[name], shape))),
    format: (input) =>
      shapes.map(([name, shape]) => `${name} = ${formatAs(shape, input[name], input)}`).join(', '),
    parse: (text) => bindItems(text, params),
  };
}

/** The inputs, such as `n`, that count the things which other inputs name. */
function countsOf(params: Shapes): string[] {
  const counts = Object.values(params).map((shape) => shape.numbering?.count);
  return Object.keys(params).filter((name) => counts.includes(name));
}

/** Counts go first, since other shapes rely on them. */
export function auditNamed(params: Shapes, input: NamedInput, audit: Audit): void {
  audit.input = input;
  for (const name of countsOf(params)) params[name].audit(input[name], name, audit);
  for (const name in params) params[name].audit(input[name], name, audit);
}

/** A count is drawn first, and as a length is, so that a small case stays small. */
export function drawNamed(
  params: Shapes,
  random: Random,
  draw = (shape: Shape): unknown => shape.random(random),
): NamedInput {
  const drawn: NamedInput = (random.input = {});
  for (const name of countsOf(params))
    drawn[name] = random.length(...(params[name].bounds ?? [1, Infinity]));
  return withEach(params, (_, name) => (drawn[name] ??= draw(params[name])));
}

/** Leaves out some of the things that `count` counts, and renumbers the rest in every input. */
function* withLowerCount(params: Shapes, input: NamedInput, count: string): Iterable<NamedInput> {
  const total = input[count] as number;
  if (total > MAX_ELEMENTS) return;
  for (const positions of withoutRuns(range(total))) {
    const kept = new Map(positions.map((old, index) => [old, index]));
    const smaller = { ...input, [count]: kept.size };
    for (const [name, { numbering }] of Object.entries(params)) {
      if (numbering?.count === count) smaller[name] = numbering.renumber(input[name], kept);
    }
    if (!Object.values(smaller).includes(undefined)) yield smaller;
  }
}

/** Arrays of one length often describe the same things, so they lose the same places. */
function* withoutRows(input: NamedInput): Iterable<NamedInput> {
  const arrays = Object.values(input).filter(Array.isArray);
  const isParallel = (it: unknown): it is unknown[] =>
    Array.isArray(it) && it.length === arrays[0].length;
  if (arrays.filter(isParallel).length < 2) return;
  for (const kept of withoutRuns(range(arrays[0].length))) {
    yield withEach(input, (it) => (isParallel(it) ? kept.map((place) => it[place]) : it));
  }
}

/** A value that comes in pairs, or in two orders of the same items, leaves everywhere at once. */
function* withoutValues(input: NamedInput): Iterable<NamedInput> {
  const arrays = Object.values(input).filter(Array.isArray);
  const distinct = new Set<unknown>(arrays[0]);
  const items: unknown[] = arrays.flat();
  const isShared = items.every((it) => it !== null && distinct.has(it));
  if (!isShared || items.length < 2 * distinct.size - 1) return;
  for (const values of withoutRuns([...distinct])) {
    const kept = new Set(values);
    yield withEach(input, (it) => (Array.isArray(it) ? it.filter((item) => kept.has(item)) : it));
  }
}

/** Numbers may be tied to one another, or be positions, which move when an earlier item goes. */
function* withLowerNumbers(input: NamedInput): Iterable<NamedInput> {
  const numbers = Object.values(input).filter(Number.isInteger);
  if (numbers.every((it) => it === 0)) return;
  const changed = (change: (value: number) => number): NamedInput =>
    withEach(input, (it) => (Number.isInteger(it) ? change(it as number) : it));
  const lower = changed((value) => value - Math.sign(value));
  if (numbers.length > 1) yield* [changed((value) => Math.trunc(value / 2) + 0), lower];
  for (const [name, items] of Object.entries(input)) {
    if (!Array.isArray(items)) continue;
    for (const index of items.keys()) yield { ...lower, [name]: items.toSpliced(index, 1) };
  }
}

function sizeOf(value: unknown, shape: Shape): number {
  if (typeof value === 'string' && shape.type !== 'bigint') return value.length;
  if (!Array.isArray(value)) return 1;
  return (shape.picture === 'grid' ? value.flat() : value).filter((item) => item !== null).length;
}

/** Named values go to their parameter, and the others fill the rest in order. */
function bindItems(text: string, params: Shapes): NamedInput {
  const names = Object.keys(params);
  const hasOwnNotation = Object.values(params).some((shape) => shape.notation);
  const items: Item[] = hasOwnNotation ? splitItems(text) : parseItems(text);
  const usage = `Write it as: ${names.map((name) => `${name} = …`).join(', ')}`;
  if (items.length !== names.length) {
    const counts = `${plural(names.length, 'value')}, but got ${items.length}`;
    throw new NotationError(`Expected ${counts}. ${usage}`);
  }

  const named = new Map<string, unknown>();
  for (const { name, value } of items) {
    if (name === undefined) continue;
    const param = names.find((own) => own === name || params[own].argument === name);
    if (!param) throw new NotationError(`There is no input called ${name}. ${usage}`);
    if (named.has(param)) throw new NotationError(`${name} is given twice. ${usage}`);
    named.set(param, value);
  }
  const unnamed = items.filter(({ name }) => name === undefined);
  return withEach(params, (_, name) => {
    const value = named.has(name) ? named.get(name) : unnamed.shift()?.value;
    return hasOwnNotation ? parseAs(params[name], value as string) : value;
  });
}

/** Builds the live arguments, in the signature's order. */
export function buildArguments(params: Shapes, scene: Scene): unknown[] {
  const args: unknown[] = [];
  for (const [name, shape] of Object.entries(params)) {
    if (shape.argument === false) continue;
    scene.args[name] = shape.build(scene.input[name], scene, name);
    args.push(scene.args[name]);
  }
  return args;
}

/** Reads an answer; where it has the wrong shape, the error shows all of what came back. */
export function readAnswer<T>(shape: Shape<T>, returned: unknown, scene = new Scene({})): T {
  try {
    return shape.read(returned, scene);
  } catch (error) {
    if (error instanceof BadAnswer && shape.type !== 'void') error.shown ??= show(returned);
    throw error;
  }
}

/** Past 2^53 a `number` is rounded, so right solutions would disagree with one another. */
export function lostPrecision(shape: Shape | undefined, expected: unknown): string | undefined {
  const isRounded = (it: unknown): boolean =>
    isNumber(it) && Math.abs(it) > Number.MAX_SAFE_INTEGER;
  const rounded = !shape?.approximate && [expected].flat(Infinity).find(isRounded);
  if (!rounded) return undefined;
  return (
    `The expected answer has the number ${rounded}. From 2^53 on, JavaScript numbers lose ` +
    'precision. Lower the bounds, or make the answer a bigint() or a float().'
  );
}

/** The half of a spec that hands on what its author wrote. */
export function defined<Input, Output>(
  definition: Definition<Input, Output>,
): Pick<Spec<Input, Output>, 'definition' | 'usesStatedExamples' | 'statedEdges'> {
  const { examples, edges = {} } = definition;
  return {
    definition: { ...definition, examples: examples ?? [], edges: {} },
    usesStatedExamples: !examples,
    statedEdges: edges,
  };
}

export function declare(name: string, params: Shapes, returns?: string): Declaration {
  const passed = Object.entries(params).flatMap(([param, { argument = param, type }]) =>
    argument === false ? [] : [{ name: argument, type }],
  );
  return { name, params: passed, returns };
}

export function nodeKindsOf(shapes: (Shape | undefined)[]): NodeKind[] {
  return [...new Set(shapes.flatMap((shape) => shape?.nodeKind ?? []))];
}
