import { type Checker, exactly } from '../checkers';
import type { Demand } from '../demands';
import { formatValue } from '../notation';
import { BadAnswer, Scene } from '../scene';
import type { InputOf, Shape, Shapes } from '../shape';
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
