import { NotationError } from '../../spec/notation';
import { brokenConstraint, type Signature, type Spec } from '../../spec/spec';
import { UserError } from '../../support/errors';
import { readConstraints } from '../constraints/constraints';
import { Facts } from '../constraints/facts';
import { restoreExponents } from '../page/exponents';
import type { Page } from '../page/page';
import type { Starter } from '../signature/starter';
import { checkerOf } from './checker';
import { classModel } from './class-model';
import { ExampleReader } from './examples';
import { functionModel } from './function-model';
import type { Example, Model } from './model';
import type { Notes } from './notes';
import { type NodeShape, ShapeWriter } from './shape-code';
import { evaluateSpec, specCode } from './spec-code';

/** All that a page and its starter code come to. */
export interface Draft {
  /** With its exponents restored. */
  page: Page;
  examples: Example[];
  signature: Signature;
  specCode: string;
}

export function draftOf(copied: Page, starter: Starter, notes: Notes): Draft {
  const page = restoreExponents(copied, notes.warn);
  const model = modelOf(starter, page, notes);
  if (model.examples.length === 0) {
    notes.ask(
      'No example was found, so nothing can be judged yet. Add one to spec.ts and README.md.',
    );
  }

  const inputs = [model.entry, ...model.methods].flatMap((member) => member.inputs);
  const facts = new Facts(
    inputs.filter(({ nodeOf }) => !nodeOf),
    model.kind === 'class',
    model.renamed,
  );
  for (const constraint of readConstraints(page, facts)) notes.leaveUnread(constraint);

  const shapes = new ShapeWriter(facts, nodeShapeOf(model, page));
  const parts = { model, facts, shapes, check: checkerOf(model, page, notes), notes };
  const spec = evaluateSpec(specCode(parts));
  auditExamples(spec, model.examples, notes);
  return { page, examples: model.examples, signature: spec.signature, specCode: specCode(parts) };
}

function modelOf(starter: Starter, page: Page, notes: Notes): Model {
  const reader = new ExampleReader(page.examples, notes);
  const { entry } = starter;
  switch (starter.kind) {
    case 'class':
      return classModel([entry, ...starter.methods], reader, page.constraints);
    case 'function':
      return functionModel(entry, reader, page, notes);
    case 'round-trip': {
      const thereAndBack = { ...entry, returns: starter.decode.returns };
      return {
        ...functionModel(thereAndBack, reader, page, notes),
        ...{ kind: starter.kind, decode: starter.decode },
      };
    }
  }
}

function nodeShapeOf({ entry, methods }: Model, page: Page): NodeShape {
  const types = [entry, ...methods].flatMap((it) => [it.answer, ...it.inputs]);
  const text = [page.code, ...page.statement.map((line) => line.text), ...page.constraints].join(
    ' ',
  );
  if (/\brandom\b/i.test(text)) return 'randomList';
  if (
    /\b(?:neighbou?rs|graph)\b|邻居/i.test(text) ||
    !types.some(({ type }) => type.base === 'node')
  ) {
    return 'graph';
  }
  throw new UserError(
    'The signature has a _Node, but the page does not say which: a graph\'s, with "neighbors", or a ' +
      'list\'s, with "random". Include its definition. No other kind has a shape.',
  );
}

/** An example that breaks a constraint shows that one of the two was misread. */
function auditExamples(spec: Spec, examples: Example[], notes: Notes): void {
  for (const [index, example] of examples.entries()) {
    try {
      const broken = example.test && brokenConstraint(spec, example.test.input);
      if (broken) notes.leaveUnread(`${broken} (example ${index + 1} breaks this)`);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      example.test = undefined;
      notes.ask(`Example ${index + 1} is not a test: ${error.message} Add it by hand.`);
    }
  }
}
