import type { NodeKind } from '../nodes';
import { formatValue, NotationError, parseItems } from '../notation';
import { BadAnswer, Scene, show } from '../scene';
import type { Shape, Shapes } from '../shape';
import { MAX_DOMAIN } from '../shapes/scalars';
import type { Declaration, Spec } from '../spec';

export type NamedInput = Record<string, unknown>;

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
      for (const [name, shape] of shapes) shape.audit(input[name], name, audit);
      audit.rules(rules, input);
    },
    draw: (random) =>
      Object.fromEntries(
        shapes.map(([name, shape]) => {
          const max = shape.bounds?.[1];
          const takesMax = random.size === Infinity && Number.isFinite(max);
          return [name, takesMax ? max : shape.random(random)];
        }),
      ),
    *shrink(input) {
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
    },
    size: (input) => Math.max(1, ...shapes.map(([name, shape]) => sizeOf(input[name], shape))),
    format: (input) => shapes.map(([name]) => `${name} = ${formatValue(input[name])}`).join(', '),
    parse: (text) => bindItems(text, params),
  };
}

function sizeOf(value: unknown, shape: Shape): number {
  if (typeof value === 'string') return value.length;
  if (!Array.isArray(value)) return 1;
  return (shape.picture === 'grid' ? value.flat() : value).filter((item) => item !== null).length;
}

/** Named values go to their parameter, and the others fill the rest in order. */
function bindItems(text: string, params: Shapes): NamedInput {
  const names = Object.keys(params);
  const items = parseItems(text);
  const usage = `Write it as: ${names.map((name) => `${name} = …`).join(', ')}`;
  if (items.length !== names.length) {
    const counts = `${names.length} ${names.length === 1 ? 'value' : 'values'}, but got ${items.length}`;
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
  return Object.fromEntries(
    names.map((name) => [name, named.has(name) ? named.get(name) : unnamed.shift()?.value]),
  );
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

export function declare(name: string, params: Shapes, returns?: string): Declaration {
  const passed = Object.entries(params).flatMap(([param, { argument = param, type }]) =>
    argument === false ? [] : [{ name: argument, type }],
  );
  return { name, params: passed, returns };
}

export function nodeKindsOf(shapes: (Shape | undefined)[]): NodeKind[] {
  return [...new Set(shapes.flatMap((shape) => shape?.nodeKind ?? []))];
}
