import { clip } from '../../../support/words';
import { type Checker, exactly } from '../checkers';
import type { Demand } from '../demands';
import { BadAnswer, Scene, show, wrongType } from '../scene';
import {
  formatAs,
  type InputOf,
  type NamedInput,
  parseAs,
  type Shape,
  type Shapes,
} from '../shape';
import { string } from '../shapes/scalars';
import { type Definition, isValid, type Spec } from '../spec';
import { type Api, GivenApi } from './api';
import {
  buildArguments,
  declare,
  defined,
  lostPrecision,
  namedInputs,
  nodeKindsOf,
  readAnswer,
} from './params';

const MAX_TRIES = 100;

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
  api?: Api<NoInfer<InputOf<Params>>>;
}

/** A problem that is solved by one function. */
export function spec<Params extends Shapes, Output>(
  typed: FunctionDefinition<Params, Output>,
): Spec<NamedInput> {
  const definition = typed as unknown as FunctionDefinition<Shapes, unknown>;
  const { entry, params, returns, demands = [] } = definition;
  for (const demand of demands) checkNames(demand, Object.keys(params));
  const api = definition.api && new GivenApi(definition.api);
  const signature = {
    declarations: [declare(entry, params, returns.type)],
    nodeKinds: nodeKindsOf([...Object.values(params), returns]),
  };
  return {
    ...withOneAnswer(definition, returns),
    entries: [entry],
    signature: api?.addTo(signature) ?? signature,
    globals: api?.globals,
    run(subject, input) {
      const scene = new Scene(input, subject.isWrapped);
      const args = buildArguments(params, scene);
      const checks = demands.map((demand) => demand(scene));
      const solve = subject.entry(entry);
      const returned = subject.timed(() => (api ? api.run(input, solve, args) : solve(...args)));
      const answer = readAnswer(returns, returned, scene);
      for (const check of checks) {
        const complaint = check();
        if (complaint)
          throw new BadAnswer(complaint, formatAs(returns, answer, input), { value: answer });
      }
      return answer;
    },
  };
}

/** A demand on a parameter that is not there would let every attempt pass. */
function checkNames({ params }: Demand, known: string[]): void {
  const unknown = params?.find((it) => !known.includes(it));
  if (unknown === undefined && params?.length !== 0) return;
  const fault = unknown === undefined ? 'names no parameter' : `names "${unknown}"`;
  throw new Error(`unchanged() ${fault}. Give it one or more of these: ${known.join(', ')}.`);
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
  /** The two functions may share state, as those of a URL shortener must. */
  sharedState?: boolean;
}

/** A problem of two functions, where the second must undo the first. */
export function roundTripSpec<Params extends Shapes>(
  typed: RoundTripDefinition<Params>,
): Spec<NamedInput> {
  const definition = typed as unknown as RoundTripDefinition<Shapes>;
  const { encode, decode, params, sharedState = false } = definition;
  const [shape] = Object.values(params);
  const roundTrip: Spec<NamedInput> = {
    ...withOneAnswer(definition, shape),
    entries: [encode, decode.entry],
    signature: {
      declarations: [
        declare(encode, params, 'string'),
        declare(decode.entry, { [decode.param]: string() }, shape.type),
      ],
      nodeKinds: nodeKindsOf([shape]),
    },
    run(subject, input) {
      const args = buildArguments(params, new Scene(input));
      const encoder = subject.entry(encode, 0);
      const text = subject.timed(() => encoder(...args));
      if (typeof text !== 'string') {
        const message = `${encode} must return a string.`;
        throw Object.assign(wrongType('a string', text), { message, shown: show(text) });
      }

      let circumstance = 'which sees only that string';
      const other = sharedState && otherInput(roundTrip, input);
      if (other) {
        // Or code that remembers only the latest value would pass.
        const otherArgs = buildArguments(params, new Scene(other));
        const otherText = clip(roundTrip.format(other), 60);
        subject.progress = () => `in a second call of ${encode}, with ${otherText}`;
        subject.timed(() => encoder(...otherArgs));
        circumstance = `after a second call of ${encode}, with ${otherText}`;
      } else if (sharedState) {
        circumstance = `after ${encode}`;
      }

      // Unless state is shared, a second copy of the file decodes, so only the string gets across.
      subject.progress = () => `in ${decode.entry}(${show(text)}), ${circumstance}`;
      const decoder = subject.entry(decode.entry, sharedState ? 0 : 1);
      const returned = subject.timed(() => decoder(text));
      const answer = readAnswer(shape, returned);
      const complaint = other && roundTrip.check(answer, Object.values(input)[0], input);
      // Only here can the report learn of the second call, without which it would make no sense.
      if (complaint) throw new BadAnswer(complaint, formatAs(shape, answer), { value: answer });
      return answer;
    },
  };
  return roundTrip;
}

/** A valid input that differs from this one, where one is easy to find. */
function otherInput(spec: Spec<NamedInput>, input: NamedInput): NamedInput | undefined {
  let tries = 0;
  for (const candidate of spec.shrink(input)) {
    if (isValid(spec as Spec, candidate)) return candidate;
    if (++tries === MAX_TRIES) break;
  }
  return undefined;
}

/** What follows from having named parameters and one answer. */
function withOneAnswer(
  definition: Omit<FunctionDefinition<Shapes, unknown>, 'entry' | 'returns'>,
  returns: Shape,
): Omit<Spec<NamedInput>, 'entries' | 'signature' | 'run'> {
  return {
    ...namedInputs(definition.params, definition.rules),
    ...defined(definition),
    returns,
    check: definition.check ?? returns.check ?? exactly(),
    formatAnswer: (answer, input) => formatAs(returns, answer, input),
    parseAnswer: (text) => parseAs(returns, text),
    faultInExpected: (expected) => lostPrecision(returns, expected),
  };
}
