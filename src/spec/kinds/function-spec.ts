import { type Checker, exactly } from '../checkers';
import type { Demand } from '../demands';
import { formatValue } from '../notation';
import { BadAnswer, Scene, show } from '../scene';
import type { InputOf, Shape, Shapes } from '../shape';
import { string } from '../shapes/scalars';
import type { Definition, Spec } from '../spec';
import {
  buildArguments,
  declare,
  type NamedInput,
  namedInputs,
  nodeKindsOf,
  readAnswer,
} from './params';

export interface FunctionDefinition<Params extends Shapes, Output> extends Definition<
  NoInfer<InputOf<Params>>,
  NoInfer<Output>
> {
  entry: string;
  params: Params;
  returns: Shape<Output>;
  /** Exact equality unless given. */
  check?: Checker<NoInfer<Output>, NoInfer<InputOf<Params>>>;
  demands?: Demand[];
}

/** A problem that is solved by one function. */
export function spec<Params extends Shapes, Output>(
  typed: FunctionDefinition<Params, Output>,
): Spec<NamedInput> {
  const definition = typed as unknown as FunctionDefinition<Shapes, unknown>;
  const { entry, params, returns, demands = [] } = definition;
  return {
    ...namedInputs(params, definition.rules),
    definition,
    returns,
    entries: [entry],
    signature: {
      declarations: [declare(entry, params, returns.type)],
      nodeKinds: nodeKindsOf([...Object.values(params), returns]),
    },
    check: definition.check ?? exactly(),
    run(subject, input) {
      const scene = new Scene(input);
      const args = buildArguments(params, scene);
      const checks = demands.map((demand) => demand(scene));
      const solve = subject.entry(entry);
      const returned = subject.timed(() => solve(...args));
      const answer = readAnswer(returns, returned, scene);
      for (const check of checks) {
        const complaint = check();
        if (complaint) throw new BadAnswer(complaint, formatValue(answer), { value: answer });
      }
      return answer;
    },
  };
}

export interface RoundTripDefinition<Params extends Shapes> extends Definition<
  NoInfer<InputOf<Params>>,
  NoInfer<InputOf<Params>[keyof Params]>
> {
  /** The function that turns the value into a string. */
  encode: string;
  /** The function that turns the string back, and the name of its parameter. */
  decode: { entry: string; param: string };
  /** Exactly one. */
  params: Params;
}

/** A problem of two functions, where the second must undo the first from its string alone. */
export function roundTripSpec<Params extends Shapes>(
  typed: RoundTripDefinition<Params>,
): Spec<NamedInput> {
  const definition = typed as unknown as RoundTripDefinition<Shapes>;
  const { encode, decode, params } = definition;
  const [shape] = Object.values(params);
  return {
    ...namedInputs(params, definition.rules),
    definition,
    returns: shape,
    entries: [encode, decode.entry],
    signature: {
      declarations: [
        declare(encode, params, 'string'),
        declare(decode.entry, { [decode.param]: string() }, shape.type),
      ],
      nodeKinds: nodeKindsOf([shape]),
    },
    check: exactly(),
    run(subject, input) {
      const args = buildArguments(params, new Scene(input));
      const encoder = subject.entry(encode, 0);
      const text = subject.timed(() => encoder(...args));
      if (typeof text !== 'string')
        throw new BadAnswer(`${encode} must return a string.`, show(text));

      // A second copy of the file decodes, so nothing but the string can carry the value across.
      subject.progress = () => `in ${decode.entry}(${show(text)}), which sees only that string`;
      const decoder = subject.entry(decode.entry, 1);
      return readAnswer(
        shape,
        subject.timed(() => decoder(text)),
      );
    },
  };
}
