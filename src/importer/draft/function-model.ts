import type { Value } from '../../spec/notation';
import type { Page } from '../page/page';
import type { Routine } from '../signature/starter';
import { answerOf, typeOfAnswer } from './answer';
import { type Binding, bindItems, typed } from './binding';
import { UnreadExample } from './example-text';
import type { ExampleReader } from './examples';
import { markTreeNodes, setupInputs } from './input-roles';
import type { Input, Model } from './model';
import type { Notes } from './notes';
import { inputType } from './settle-types';

export function functionModel(
  routine: Routine,
  reader: ExampleReader,
  page: Page,
  notes: Notes,
): Model {
  const bindings = reader.map(({ items }) => bindItems(items, routine.params));
  const renamed = new Map(bindings.flatMap((binding) => [...binding.renamed]));
  for (const [written, own] of renamed)
    notes.warn(`The input ${written} is taken to be the parameter ${own}.`);

  const passed = routine.params.map(({ name, type }): Input => {
    const samples = bindings.map(({ values }) => values.get(name)!);
    return { name, samples, type: inputType({ name, type }, samples, page.constraints) };
  });
  markTreeNodes(passed, notes);
  const inputs = [...passed, ...setupInputs(bindings, passed, notes)];
  const answer = answerOf(routine, passed, reader.values, page, notes);

  const examples = reader.finish(({ items, output }) => ({
    input: inputOf(bindItems(items, routine.params), inputs),
    output: typed(output, typeOfAnswer(answer), 'its output'),
  }));
  const entry = { name: routine.name, inputs, answer };
  return { kind: 'function', entry, methods: [], examples, renamed };
}

function inputOf({ values, extras }: Binding, inputs: Input[]): Record<string, Value> {
  const stray = [...extras.keys()].find((extra) => !inputs.some(({ name }) => name === extra));
  if (stray) throw new UnreadExample(`its input ${stray} has no parameter`);
  return Object.fromEntries(
    inputs.map(({ name, type, isSetup }) => [
      name,
      typed((isSetup ? extras : values).get(name) as Value, type, `its ${name}`),
    ]),
  );
}
