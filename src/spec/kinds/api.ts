import { plural } from '../../support/words';
import { BadAnswer, wrongType } from '../scene';
import type { Shape, Shapes } from '../shape';
import type { Argument, Callable, Signature } from '../spec';
import { declare } from './params';

/** A function that the problem gives to the attempt, such as `isBadVersion`. */
export interface Api<Input = Record<string, unknown>> {
  name: string;
  /** With `wrapper`, the entry takes the API and returns the function that solves the problem. */
  given: 'wrapper' | 'global';
  /** They give the API its type in the stub. */
  params: Shapes;
  returns: Shape;
  /** What a call returns. It is given the case's input, and then the call's arguments. */
  answer(input: Input, ...args: Argument[]): unknown;
  /** The most calls for one case. One more is a wrong answer. */
  maxCalls?: number;
}

export function withApi(signature: Signature, api: Api): Signature {
  const declaration = declare(api.name, api.params, api.returns.type);
  if (api.given === 'global') return { ...signature, predefined: declaration };
  const params = declaration.params.map(({ name, type }) => `${name}: ${type}`).join(', ');
  const param = { name: api.name, type: `(${params}) => ${declaration.returns}` };
  return { ...signature, wrapper: { name: signature.declarations[0].name, params: [param] } };
}

/** Calls the entry, with the API in its reach and the API's calls counted. */
export function callWithApi(
  api: Api,
  input: Record<string, unknown>,
  entry: Callable,
  args: unknown[],
): unknown {
  const { name, maxCalls = Infinity } = api;
  let calls = 0;
  const enforceBudget = (): void => {
    if (calls <= maxCalls) return;
    const limit = plural(maxCalls, 'time');
    throw new BadAnswer(`It called ${name} more than ${limit}, which is the limit for one case.`);
  };
  const counted: Callable = (...apiArgs) => {
    calls++;
    enforceBudget();
    return api.answer(input, ...apiArgs);
  };

  try {
    if (api.given === 'global') {
      Reflect.set(globalThis, name, counted);
      return entry(...args);
    }
    const solve = entry(counted);
    if (typeof solve !== 'function') throw wrongType('the function that solves the problem', solve);
    return solve(...args);
  } finally {
    // Catching the error does not take the calls back.
    enforceBudget();
  }
}
