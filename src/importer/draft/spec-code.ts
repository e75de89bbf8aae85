import { transformSync } from 'esbuild';
import { evaluate } from '../../compile/evaluate';
import * as vocabulary from '../../spec';
import type { Spec } from '../../spec/spec';
import type { Facts } from '../constraints/facts';
import { boundCode, literal } from './literals';
import type { Example, Member, Model } from './model';
import type { Notes } from './notes';
import type { ShapeWriter } from './shape-code';

export interface SpecParts {
  model: Model;
  facts: Facts;
  shapes: ShapeWriter;
  check?: string;
  notes: Notes;
}

const BUILDERS = { function: 'spec', 'round-trip': 'roundTripSpec', class: 'classSpec' };
const STRINGS = /"(?:[^"\\]|\\.)*"/g;
const CALL_OR_CONSTANT = /(?<![\w$.])(?:[a-zA-Z]+(?=\()|[A-Z][A-Z\d_]+\b(?!:))/g;

/** The source of `spec.ts`, not yet formatted. */
export function specCode(parts: SpecParts): string {
  const { model, facts, check, notes } = parts;
  const rules = [...facts.rules].map(
    ([wording, { inputs, code }]) => `${literal(wording)}: ({ ${inputs.join(', ')} }) => ${code}`,
  );
  const fields = [
    ...signatureFields(parts),
    rules.length > 0 && `rules: {\n${rules.join(',\n')}}`,
    check && `check: ${check}`,
    `examples: [${model.examples.flatMap(exampleCode).join(', ')}]`,
    notes.unread.size > 0 && `unread: ${literal([...notes.unread])}`,
    notes.todo.size > 0 && `todo: ${literal([...notes.todo])}`,
  ];
  const body = `${BUILDERS[model.kind]}({\n${fields.filter(Boolean).join(',\n')}})`;
  return `import { ${importsOf(body).join(', ')} } from 'interview-kata/spec';\n\nexport default ${body};\n`;
}

export function evaluateSpec(source: string): Spec {
  const { code } = transformSync(source, { format: 'cjs' });
  return (evaluate({ file: __filename, code }).exports as { default: Spec }).default;
}

function signatureFields({ model, facts, shapes }: SpecParts): (string | false)[] {
  const { entry, methods, decode } = model;
  const params = ({ inputs }: Member): string =>
    `params: { ${inputs.map((input) => `${input.name}: ${shapes.input(input)}`).join(', ')} }`;
  const returns = ({ answer }: Member): string => `returns: ${shapes.answer(answer)}`;

  if (decode) {
    const decoder = `{ entry: ${literal(decode.name)}, param: ${literal(decode.params[0].name)} }`;
    return [`encode: ${literal(entry.name)}`, `decode: ${decoder}`, params(entry)];
  }
  const name = `entry: ${literal(entry.name)}`;
  if (model.kind === 'function') return [name, params(entry), returns(entry)];

  const methodCode = (method: Member): string => {
    const fields = [
      method.inputs.length > 0 && params(method),
      method.answer.type.base !== 'void' && returns(method),
    ];
    return `${method.name}: { ${fields.filter(Boolean).join(', ')} }`;
  };
  return [
    name,
    entry.inputs.length > 0 && params(entry),
    `methods: {\n${methods.map(methodCode).join(',\n')}}`,
    facts.maxCalls < Infinity && `maxCalls: ${boundCode(facts.maxCalls)}`,
  ];
}

function exampleCode({ test }: Example): string[] {
  // Prettier takes the quotes off the keys.
  return test ? [literal(test)] : [];
}

function importsOf(code: string): string[] {
  const used = new Set(code.replace(STRINGS, '""').match(CALL_OR_CONSTANT));
  return [...used]
    .filter((name) => Object.hasOwn(vocabulary, name))
    .sort((a, b) => a.localeCompare(b, 'en'));
}
