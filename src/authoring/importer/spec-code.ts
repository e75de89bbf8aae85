// Writes `spec.ts`.
import { transformSync } from 'esbuild';
import { evaluate } from '../../engine/compile/evaluate';
import * as vocabulary from '../../engine/spec';
import type { Spec } from '../../engine/spec/spec';
import type { Remarks } from './draft';
import type { Facts } from './facts';
import type { Member, Model } from './model';
import { type Rule, ruleOf, uniqueEndsRule } from './rules';
import { boundCode, literal, ShapeWriter } from './shapes';

export interface SpecParts {
  model: Model;
  facts: Facts;
  /** Further fields, as code. */
  fields: (string | undefined)[];
  remarks: Remarks;
}

const BUILDERS = { function: 'spec', 'round-trip': 'roundTripSpec', class: 'classSpec' };
const STRINGS = /"(?:[^"\\]|\\.)*"/g;
const CALL_OR_CONSTANT = /(?<![\w$.])(?:[a-zA-Z]+(?=\()|[A-Z][A-Z\d_]+\b(?!:))/g;

/** The source of `spec.ts`, not yet formatted. */
export function specCode(parts: SpecParts): string {
  const { model, facts, remarks } = parts;
  const rules = rulesOf(facts).map(({ wording, inputs, code }) => {
    const names = model.entry.inputs.map((input) => (inputs.includes(input) ? input.name : ''));
    // A class's rule sees the list of calls, of which the first is the constructor's.
    const pattern =
      model.kind === 'class' ? `[[, ${names.join()}]]` : `{ ${names.filter(Boolean).join(', ')} }`;
    return `${literal(wording)}: (${pattern.replace(/,+\]/, ']')}) => ${code}`;
  });
  const fields = [
    ...signatureFields(parts),
    rules.length > 0 && `rules: {\n${rules.join(',\n')}}`,
    ...parts.fields,
    remarks.unread.size > 0 && `unread: ${literal([...remarks.unread])}`,
    remarks.todo.size > 0 && `todo: ${literal([...remarks.todo])}`,
  ];
  const body = `${BUILDERS[model.kind]}({\n${fields.filter(Boolean).join(',\n')}})`;
  return `import { ${importsOf(body).join(', ')} } from 'interview-kata/spec';\n\nexport default ${body};\n`;
}

export function rulesOf(facts: Facts): Rule[] {
  const lists = facts.allParts().filter(({ uniqueEnds, edges }) => uniqueEnds && !edges);
  const rules = [...facts.comparisons.map(ruleOf), ...lists.map(uniqueEndsRule)];
  // One wording, such as `Node.val <= k`, may speak of several inputs.
  return rules.map((rule, index) => {
    const isRepeat = rules.findIndex(({ wording }) => wording === rule.wording) < index;
    return isRepeat ? { ...rule, wording: `${rule.wording} (${rule.inputs[0].name})` } : rule;
  });
}

export function evaluateSpec(source: string): Spec {
  const { code } = transformSync(source, { format: 'cjs' });
  return (evaluate({ file: __filename, code }).exports as { default: Spec }).default;
}

function signatureFields({ model, facts }: SpecParts): (string | false)[] {
  const shapes = new ShapeWriter(facts);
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

function importsOf(code: string): string[] {
  const used = new Set(code.replace(STRINGS, '""').match(CALL_OR_CONSTANT));
  return [...used]
    .filter((name) => Object.hasOwn(vocabulary, name))
    .sort((a, b) => a.localeCompare(b, 'en'));
}
