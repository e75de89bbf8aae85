import type { Value } from '../../spec/notation';
import type { Routine } from '../signature/starter';
import { bindCalls } from './binding';
import type { ExampleReader } from './examples';
import type { Member, Model } from './model';
import { inputType, settled } from './settle-types';

export function classModel(
  routines: Routine[],
  reader: ExampleReader,
  constraints: string[],
): Model {
  const made: { call: Value[]; answer: Value }[] = [];
  const showsDecimals = reader.values.some((it) => it.showsDecimals);
  const examples = reader.finish(({ items, output }) => {
    const { calls, answers } = bindCalls(items, output, routines);
    calls.forEach((call, index) => made.push({ call, answer: answers[index] }));
    return { input: calls, output: answers };
  });

  const [entry, ...methods] = routines.map(({ name, params, returns }): Member => {
    const own = made.filter(({ call }) => call[0] === name);
    const inputs = params.map((param, index) => {
      const samples = own.map(({ call }) => call[index + 1]);
      return { ...param, samples, type: inputType(param, samples, constraints) };
    });
    const answers = own.map(({ answer }) => answer);
    return { name, inputs, answer: { type: settled(returns, answers, showsDecimals) } };
  });
  return { kind: 'class', entry, methods, examples, renamed: new Map() };
}
