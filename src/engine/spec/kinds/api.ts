import { plural } from '../../../support/words';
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

/** Answers and counts the API's calls, for one case at a time. */
export class GivenApi {
  private input: Record<string, unknown> = {};
  private calls = 0;

  constructor(private readonly api: Api) {}

  /** One function for every case, because an attempt may keep hold of it. */
  private readonly ask: Callable = (...args) => {
    this.calls++;
    this.enforceBudget();
    return this.api.answer(this.input, ...args);
  };

  get globals(): Record<string, unknown> {
    return this.api.given === 'global' ? { [this.api.name]: this.ask } : {};
  }

  addTo(signature: Signature): Signature {
    const { name, given, params, returns } = this.api;
    const declaration = declare(name, params, returns.type);
    if (given === 'global') return { ...signature, predefined: declaration };
    const typed = declaration.params.map((param) => `${param.name}: ${param.type}`).join(', ');
    const param = { name, type: `(${typed}) => ${returns.type}` };
    return { ...signature, wrapper: { name: signature.declarations[0].name, params: [param] } };
  }

  run(input: Record<string, unknown>, entry: Callable, args: unknown[]): unknown {
    this.input = input;
    this.calls = 0;
    try {
      const solve = this.api.given === 'global' ? entry : entry(this.ask);
      if (typeof solve !== 'function')
        throw wrongType('the function that solves the problem', solve);
      return solve(...args);
    } finally {
      // Catching the error does not take the calls back.
      this.enforceBudget();
    }
  }

  private enforceBudget(): void {
    const { name, maxCalls = Infinity } = this.api;
    if (this.calls <= maxCalls) return;
    const limit = plural(maxCalls, 'time');
    throw new BadAnswer(`It called ${name} more than ${limit}, which is the limit for one case.`);
  }
}
