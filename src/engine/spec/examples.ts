import { NotationError } from './notation';
import { brokenConstraint, parseAnswer, type Spec, type WrittenCase } from './spec';

const EXAMPLE = /^Input:([^]*?)^Output:([^]*?)^(?:`{3,}|Explanation:)/gm;

/** The text of each example in a statement: a code block with an `Input:` and an `Output:` line. */
export function exampleTexts(statement: string): WrittenCase<string, string>[] {
  return [...statement.matchAll(EXAMPLE)].map(([, input, output]) => ({ input, output }));
}

/** Throws `NotationError`. */
export function parseExample(spec: Spec, text: WrittenCase<string, string>): WrittenCase {
  const input = spec.parse(text.input);
  // Throws where the types are wrong. A broken bound is for `kata verify` to report.
  brokenConstraint(spec, input);
  return { input, output: parseAnswer(spec, text.output, input) };
}

/** Gives a spec that left `examples` out those of its statement. Throws `NotationError`. */
export function withStatedExamples(spec: Spec, statement: string): Spec {
  if (!spec.usesStatedExamples) return spec;
  const examples = exampleTexts(statement).map((text, index) => {
    try {
      return parseExample(spec, text);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      throw new NotationError(`Example ${index + 1} cannot be read. ${error.message}`);
    }
  });
  return { ...spec, definition: { ...spec.definition, examples } };
}

/** A string is matched first, so that an arrow inside one does not count. */
const EDGE = /^((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?)=>([^]*)$/;

/** Reads the edges that are written as `input => output`. Throws `NotationError`. */
export function withStatedEdges(spec: Spec): Spec {
  const edges = Object.entries(spec.statedEdges ?? {}).map(([name, edge]) => {
    if (typeof edge !== 'string') return [name, edge];
    try {
      const [, input, output] = EDGE.exec(edge) ?? [];
      if (output === undefined) throw new NotationError('Write it as: input => output');
      return [name, parseExample(spec, { input, output })];
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      throw new NotationError(`The edge "${name}" cannot be read. ${error.message}`);
    }
  });
  return { ...spec, definition: { ...spec.definition, edges: Object.fromEntries(edges) } };
}
