// Takes a page and its starter code through every step of the import.
import { NotationError } from '../spec/notation';
import { brokenConstraint, type Signature, type Spec } from '../spec/spec';
import { UserError } from '../support/errors';
import { clip } from '../support/words';
import { readConstraints } from './constraints';
import { ExampleReader } from './examples';
import { Facts } from './facts';
import { classModel, type Example, functionModel, type Model } from './model';
import { type ProblemPage, restoreExponents } from './page';
import { evaluateSpec, type NodeShape, ShapeWriter, specCode } from './spec-code';
import type { Starter } from './starter';
import { checkerOf } from './statement';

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
  const model = modelOf(starter, page, remarks);
  if (model.examples.length === 0) {
    remarks.ask(
      'No example was found, so nothing can be judged yet. Add one to spec.ts and README.md.',
    );
  }

  const inputs = [model.entry, ...model.methods].flatMap((member) => member.inputs);
  const facts = new Facts(
    inputs.filter(({ nodeOf }) => !nodeOf),
    model.kind === 'class',
    model.renamed,
  );
  for (const constraint of readConstraints(page, facts)) remarks.leaveUnread(constraint);

  const shapes = new ShapeWriter(facts, nodeShapeOf(model, page));
  const parts = { model, facts, shapes, check: checkerOf(model, page, remarks), remarks };
  const spec = evaluateSpec(specCode(parts));
  auditExamples(spec, model.examples, remarks);
  return { page, examples: model.examples, signature: spec.signature, specCode: specCode(parts) };
}

function modelOf(starter: Starter, page: ProblemPage, remarks: Remarks): Model {
  const reader = new ExampleReader(page.examples, remarks);
  const { entry } = starter;
  switch (starter.kind) {
    case 'class':
      return classModel([entry, ...starter.methods], reader, page.constraints);
    case 'function':
      return functionModel(entry, reader, page, remarks);
    case 'round-trip': {
      const thereAndBack = { ...entry, returns: starter.decode.returns };
      return {
        ...functionModel(thereAndBack, reader, page, remarks),
        ...{ kind: starter.kind, decode: starter.decode },
      };
    }
  }
}

function nodeShapeOf({ entry, methods }: Model, page: ProblemPage): NodeShape {
  const types = [entry, ...methods].flatMap((it) => [it.answer, ...it.inputs]);
  const text = [...page.code, ...page.statement.map((line) => line.text), ...page.constraints].join(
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
function auditExamples(spec: Spec, examples: Example[], remarks: Remarks): void {
  for (const [index, example] of examples.entries()) {
    try {
      const broken = example.test && brokenConstraint(spec, example.test.input);
      if (broken) remarks.leaveUnread(`${broken} (example ${index + 1} breaks this)`);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      example.test = undefined;
      remarks.ask(`Example ${index + 1} is not a test: ${error.message} Add it by hand.`);
    }
  }
}

const MAX_REMARK = 400;

/** What an import could not read or decide. All of it is told to the author. */
export class Remarks {
  readonly warnings = new Set<string>();
  readonly todo = new Set<string>();
  readonly unread = new Set<string>();

  /** For what was decided, but should be looked at. */
  readonly warn = (message: string): void => {
    this.warnings.add(clip(message, MAX_REMARK));
  };

  /** For what the author must decide. `kata verify` fails until they have. */
  ask(message: string): void {
    this.warn(message);
    this.todo.add(clip(message, MAX_REMARK));
  }

  /** For a limit on the inputs that the spec does not hold. It keeps generated cases off. */
  leaveUnread(constraint: string): void {
    this.warn(`Unread constraint: ${constraint}`);
    this.unread.add(clip(constraint, MAX_REMARK));
  }
}
