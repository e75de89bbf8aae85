// Where the problem's own function recurses, each call is a question that the reference can answer.
import type { Ending } from '../judge/protocol';
import { bestReference, withReference } from '../judge/reference';
import type { LoadedProblem } from '../library/load';
import { isRaw, type LiveValue, toPlain, UNDEFINED } from '../live/model';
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
  const { entry } = replay;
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
  const questionOf = ({ args, first }: CallInfo): object | undefined => {
    const shapes = Object.entries(params);
    if (args.length !== shapes.length) return undefined;
    const values = shapes.map(([name, shape], at) => [name, read(shape, args[at].value, first)]);
    const question = Object.fromEntries(values) as object;
    return values.every(([, it]) => it !== undefined) && isValid(spec, question)
      ? question
      : undefined;
  };
  const asked = !replay.recording.isClipped && questionOf(entry);
  if (!asked || spec.format(asked) !== spec.format(input)) return undefined;

  const calls = replay.calls
    .filter(({ site, returned }) => site === entry.site && returned !== undefined)
    .sort((a, b) => a.returned! - b.returned!);
  return withReference(loaded, reference, async (runner) => {
    const endings = new Map<string, Ending>();
    for (const call of calls) {
      const question = questionOf(call);
      if (!question) continue;
      const text = JSON.stringify(question);
      const ending = endings.get(text) ?? (await runner.run(text)).ending;
      if (ending.kind !== 'done' || endings.set(text, ending).size > MAX_QUESTIONS)
        return undefined;
      const [index, expected] = [call.returned!, JSON.parse(ending.answer) as unknown];
      const { result = UNDEFINED } = call;
      const own = read(returns, result, index);
      const isBlank = isRaw(result) && /^(undefined|NaN)$/.test(result.raw);
      // The judge may take 1 for true, or "1" for 1, so another type proves nothing.
      if (own === undefined && !isBlank) return undefined;
      if (!isBlank && !spec.check(own, expected, question)) continue;
      return {
        kind: 'answer',
        step: index + 1,
        line: replay.steps[index].line,
        variable: replay.callText(call),
        yours: replay.fullText(result, index),
        right: formatAnswer(spec, expected, question),
      };
    }
    return undefined;
  });
}
