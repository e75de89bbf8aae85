// Where the problem's own function recurses, each call is a question that the reference can answer.
import { bestReference, withReference } from '../judge/reference';
import type { LoadedProblem } from '../library/load';
import { type LiveValue, toPlain } from '../live/model';
import { BadAnswer, Scene } from '../spec/scene';
import type { Shape } from '../spec/shape';
import { formatAnswer, isValid } from '../spec/spec';
import type { Divergence } from './divergence';
import type { CallInfo, Replay } from './replay';

const MAX_QUESTIONS = 300;

/** The first call to return a wrong value. Its own calls returned before it, and so were not wrong. */
export async function firstWrongCall(
  loaded: LoadedProblem,
  replay: Replay,
  input: unknown,
): Promise<Divergence | undefined> {
  const { spec } = loaded;
  const { params, returns } = spec;
  const entry = replay.calls.find(({ depth, name }) => depth === 1 && name !== 'constructor');
  const reference = await bestReference(loaded);
  // An answer that is left in an argument, or is one of its nodes, cannot be read from a copy.
  if (!params || !returns || returns.type === 'void' || (returns.nodeKind && !returns.picture))
    return undefined;
  if (!entry || !reference || !replay.recursive.has(entry.site)) return undefined;

  const read = (shape: Shape, value: LiveValue, index: number): unknown => {
    try {
      return shape.read(toPlain(value, replay.heapAt(index)), new Scene({}));
    } catch (error) {
      if (error instanceof BadAnswer || error instanceof TypeError) return undefined;
      throw error;
    }
  };
  const questionOf = (call: CallInfo): string | undefined => {
    const args = replay.argumentsOf(call);
    if (args.length !== Object.keys(params).length) return undefined;
    const values = Object.entries(params).map(([name, shape], at) => [
      name,
      read(shape, args[at].value, call.first),
    ]);
    const question: unknown = Object.fromEntries(values);
    return values.every(([, it]) => it !== undefined) && isValid(spec, question)
      ? JSON.stringify(question)
      : undefined;
  };
  if (
    replay.recording.isClipped ||
    !questionOf(entry) ||
    spec.format(JSON.parse(questionOf(entry)!)) !== spec.format(input)
  )
    return undefined;

  const calls = replay.calls
    .filter(({ site, returned }) => site === entry.site && returned !== undefined)
    .sort((a, b) => a.returned! - b.returned!);
  return withReference(loaded, reference, async (runner) => {
    const answers = new Map<string, string>();
    for (const call of calls) {
      const question = questionOf(call);
      if (!question) continue;
      if (!answers.has(question)) {
        const { ending } = await runner.run(question);
        if (ending.kind !== 'done' || answers.size >= MAX_QUESTIONS) return undefined;
        answers.set(question, ending.answer);
      }
      const [index, expected] = [call.returned!, answers.get(question)!];
      const { result, line } = replay.steps[index];
      // The judge may take 1 for true, or "1" for 1, so another type proves nothing.
      const own = read(returns, result!, index);
      const isBlank =
        toPlain(result!, replay.heapAt(index)) === undefined ||
        Number.isNaN(toPlain(result!, replay.heapAt(index)));
      if (own === undefined && !isBlank) return undefined;
      const isWrong = isBlank || spec.check(own, JSON.parse(expected), JSON.parse(question));
      if (!isWrong) continue;
      return {
        kind: 'answer',
        step: index + 1,
        line,
        variable: replay.callText(call),
        yours: replay.fullText(result!, replay.heapAt(index)),
        right: formatAnswer(spec, JSON.parse(expected), JSON.parse(question)),
      };
    }
    return undefined;
  });
}
