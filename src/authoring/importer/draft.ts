// Takes a page and its starter code through every step of the import.
import type { Signature } from '../../engine/spec/spec';
import { checkerOf } from './checker';
import { readConstraints } from './constraints';
import { type Example, settleExamples } from './examples';
import { restoreExponents } from './exponents';
import { Facts } from './facts';
import { kindFields, settleNodes } from './kinds';
import { modelOf } from './model';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import { evaluateSpec, specCode } from './spec-code';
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
  const page = restoreExponents(copied, remarks.warn);
  settleNodes(starter, page);
  const model = modelOf(starter, page, remarks);
  const { entry, methods, examples } = model;
  if (examples.length === 0) remarks.warn('No example was found. Add one to README.md.');

  const facts = new Facts(
    [entry, ...methods].flatMap(({ inputs }) => inputs),
    methods.map(({ name }) => name),
    model.renamed,
  );
  for (const line of readConstraints(page, facts)) remarks.leaveUnread(line);

  const check = checkerOf(model, page, remarks);
  const fields = [check && `check: ${check}`, ...kindFields(model, page, remarks)];
  const spec = evaluateSpec(specCode(model, facts, fields, remarks));
  settleExamples(examples, spec, remarks);
  const { signature } = spec;
  return { page, examples, signature, specCode: specCode(model, facts, fields, remarks) };
}
