// Writes `spec.ts`.
import { transformSync } from 'esbuild';
import { evaluate } from '../../engine/compile/evaluate';
import * as vocabulary from '../../engine/spec';
import type { Spec } from '../../engine/spec/spec';
import { type Comparison, type Facts, isOneNumber, quantitiesIn, type Quantity } from './facts';
import type { Member, Model } from './model';
import type { Remarks } from './remarks';
import { answerShape, boundCode, inputShape, literal } from './shapes';

const BUILDERS = { function: 'spec', 'round-trip': 'roundTripSpec', class: 'classSpec' };
const STRINGS = /"(?:[^"\\]|\\.)*"/g;
const CALL_OR_CONSTANT = /(?<![\w$.])(?:[a-zA-Z]+(?=\()|[A-Z][A-Z\d_]+\b(?!:))/g;

/** A field of the spec as code, or nothing. */
export type Field = string | false | undefined;

/** The source of `spec.ts`, not yet formatted. */
export function specCode(model: Model, facts: Facts, further: Field[], remarks: Remarks): string {
  const wordings = facts.comparisons.map(({ wording }) => wording);
  const rules = facts.comparisons.map((it, index) =>
    ruleCode(it, model, wordings.indexOf(it.wording) < index),
  );
  const fields = [
    ...signatureFields(model, facts),
    rules.length > 0 && `rules: {\n${rules.join(',\n')}}`,
    ...further,
    remarks.unread.size > 0 && `unread: ${literal([...remarks.unread])}`,
    remarks.todo.size > 0 && `todo: ${literal([...remarks.todo])}`,
  ];
  const body = `${BUILDERS[model.kind]}({\n${fields.filter(Boolean).join(',\n')}})`;
  return `import { ${importsOf(body).join(', ')} } from 'interview-kata/spec';\n\nexport default ${body};\n`;
}

export function evaluateSpec(source: string): Spec {
  const { code } = transformSync(source, { format: 'cjs' });
  return (evaluate({ file: __filename, code }).exports as { default: Spec }).default;
}

function signatureFields({ kind, entry, methods, decode }: Model, facts: Facts): Field[] {
  const params = ({ inputs }: Member): string => {
    const roots = facts.roots.filter(({ input }) => inputs.includes(input));
    return `params: { ${roots.map((root) => `${root.label}: ${inputShape(root)}`).join(', ')} }`;
  };
  const returns = ({ answer }: Member): string => `returns: ${answerShape(answer)}`;

  if (decode) {
    const decoder = `{ entry: ${literal(decode.name)}, param: ${literal(decode.params[0].name)} }`;
    return [`encode: ${literal(entry.name)}`, `decode: ${decoder}`, params(entry)];
  }
  const name = `entry: ${literal(entry.name)}`;
  if (kind === 'function') return [name, params(entry), returns(entry)];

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

/** A rule is put together from known tokens, so the page's text gets only into its wording. */
function ruleCode(
  { low, sign, high, wording }: Comparison,
  model: Model,
  isRepeat: boolean,
): string {
  const term = [...low, sign, ...high];
  const quantities = quantitiesIn(term);
  const used = quantities.map(({ part }) => part.input.name);
  const fresh = (name: string): string => (used.includes(name) ? fresh(`${name}_`) : name);
  const looped = quantities.find((it) => !isOneNumber(it));
  const counts: string[] = [];

  const codeOf = (quantity: Quantity): string => {
    const { input, place, layout, length } = quantity.part;
    let subject = isOneNumber(quantity) ? input.name : fresh('item');
    if (place !== undefined) subject += `[${place}]`;
    if (quantity !== length) return subject;
    if (layout) return `(${input.name}[0] ?? []).length`;
    if (input.type.base !== 'tree') return `${subject}.length`;
    if (!looped) return `valuesOf(${subject}).length`;
    // Counting the nodes inside the loop would make the rule quadratic.
    const count = fresh(`count${counts.length || ''}`);
    counts.push(`const ${count} = valuesOf(${subject}).length;`);
    return count;
  };
  let code = term.map((token) => (typeof token === 'string' ? token : codeOf(token))).join(' ');
  if (looped) code = `${itemsOf(looped)}.every((${fresh('item')}) => ${code})`;
  if (counts.length > 0) code = `{ ${counts.join(' ')} return ${code}; }`;

  const names = model.entry.inputs.map(({ name }) => (used.includes(name) ? name : ''));
  // A class's rule sees the list of calls, of which the first is the constructor's.
  const pattern =
    model.kind === 'class'
      ? `[[, ${names.join().replace(/,+$/, '')}]]`
      : `{ ${names.filter(Boolean).join(', ')} }`;
  // One wording, such as `Node.val <= k`, may speak of several inputs.
  return `${literal(isRepeat ? `${wording} (${used.join(', ')})` : wording)}: (${pattern}) => ${code}`;
}

function itemsOf({ part: { input, level, place } }: Quantity): string {
  if (input.type.base === 'tree') return `valuesOf(${input.name})`;
  return input.name + '.flat()'.repeat(Math.max(0, level - (place === undefined ? 1 : 2)));
}

function importsOf(code: string): string[] {
  const used = new Set(code.replace(STRINGS, '""').match(CALL_OR_CONSTANT));
  return [...used]
    .filter((name) => Object.hasOwn(vocabulary, name))
    .sort((a, b) => a.localeCompare(b, 'en'));
}
