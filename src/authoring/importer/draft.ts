// Takes a page and its starter code through every step of the import, and writes `spec.ts`.
import { transformSync } from 'esbuild';
import { evaluate } from '../../engine/compile/evaluate';
import * as vocabulary from '../../engine/spec';
import type { Signature, Spec } from '../../engine/spec/spec';
import { checkerOf } from './checker';
import { readConstraints } from './constraints';
import { type Example, exampleOf, learnFrom, settleExamples } from './examples';
import { restoreExponents } from './exponents';
import { Facts } from './facts';
import * as kinds from './kinds';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import {
  boundCode,
  literal,
  object,
  paramsCode,
  type Piece,
  plainShape,
  rulesCode,
} from './shapes';
import type { Starter } from './starter';

/** All that a page and its starter code come to. */
export interface Draft {
  /** With its exponents restored. */
  page: ProblemPage;
  examples: Example[];
  signature: Signature;
  specCode: string;
}

export function draftOf(copied: ProblemPage, starter: Starter, remarks: Remarks): Draft {
  const { entry, methods, decode } = starter;
  const page = restoreExponents(copied, remarks.warn);
  const examples = page.examples.map(exampleOf);
  const read = examples.filter(({ fault }) => !fault);
  kinds.settleNodes(starter, page);
  const renamed = learnFrom(read, starter, page);

  kinds.linkInputs(starter, remarks);
  const facts = new Facts(starter);
  for (const [written, own] of renamed) {
    remarks.warn(`The input ${written} is taken to be the parameter ${own}.`);
    facts.define(written, facts.resolve(own));
  }
  const isFunction = methods.length === 0 && !decode;
  const answer = isFunction ? kinds.answerShape(entry, read, page, remarks) : '';
  if (examples.length === 0) remarks.warn('No example was found. Add one to README.md.');
  for (const line of readConstraints(page, facts)) remarks.leaveUnread(line);

  const check = checkerOf(starter, answer.startsWith('prefixOf'), page, remarks);
  const fields = [
    ...signatureFields(starter, answer, facts),
    rulesCode(facts),
    check && `check: ${check}`,
    kinds.sharedStateField(starter, page, remarks),
    kinds.apiField(starter, remarks),
    kinds.randomisedField(starter, page, remarks),
  ];
  const builder = isFunction ? 'spec' : decode ? 'roundTripSpec' : 'classSpec';
  const spec = evaluateSpec(specCode(builder, fields, remarks));
  settleExamples(examples, spec, remarks);
  return {
    page,
    examples,
    signature: spec.signature,
    specCode: specCode(builder, fields, remarks),
  };
}

function signatureFields(
  { entry, methods, decode }: Starter,
  answer: string,
  facts: Facts,
): Piece[] {
  const [name, params] = [literal(entry.name), paramsCode(entry.params, facts)];
  if (decode) {
    const decoder = `{ entry: ${literal(decode.name)}, param: ${literal(decode.params[0].name)} }`;
    return [`encode: ${name}`, `decode: ${decoder}`, params];
  }
  if (methods.length === 0) return [`entry: ${name}`, params, `returns: ${answer}`];

  const members = methods.map((method) => {
    const takes = method.params.length > 0 && paramsCode(method.params, facts);
    const gives = method.returns.base !== 'void' && `returns: ${plainShape(method.returns)}`;
    return `${method.name}: ${object(takes, gives) || '{}'}`;
  });
  return [
    `entry: ${name}`,
    entry.params.length > 0 && params,
    `methods: {\n${members.join(',\n')}}`,
    facts.maxCalls < Infinity && `maxCalls: ${boundCode(facts.maxCalls)}`,
  ];
}

const STRINGS = /"(?:[^"\\]|\\.)*"/g;
const CALL_OR_CONSTANT = /(?<![\w$.])(?:[a-zA-Z]+(?=\()|[A-Z][A-Z\d_]+\b(?!:))/g;

/** The source of `spec.ts`, not yet formatted. */
function specCode(builder: string, fields: Piece[], { unread, todo }: Remarks): string {
  const remarks = Object.entries({ unread, todo }).map(([name, lines]) => {
    return lines.size > 0 && `${name}: ${literal([...lines])}`;
  });
  const body = `${builder}({\n${[...fields, ...remarks].filter(Boolean).join(',\n')}})`;
  const imports = [...new Set(body.replace(STRINGS, '""').match(CALL_OR_CONSTANT))]
    .filter((name) => Object.hasOwn(vocabulary, name))
    .sort((a, b) => a.localeCompare(b, 'en'));
  return `import { ${imports.join(', ')} } from 'interview-kata/spec';\n\nexport default ${body};\n`;
}

export function evaluateSpec(source: string): Spec {
  const { code } = transformSync(source, { format: 'cjs' });
  return (evaluate({ file: __filename, code }).exports as { default: Spec }).default;
}
