import { exactly } from '../checkers';
import { BadAnswer, Scene, show } from '../scene';
import type { InputOf, Shapes } from '../shape';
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
