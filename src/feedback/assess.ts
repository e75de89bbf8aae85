import { judge, type JudgeOptions } from '../judge/judge';
import type { Result } from '../judge/result';
import type { Suite } from '../judge/suite';
import type { LoadedProblem } from '../library/load';
import { leakedStateNote } from './leaked-state';
import { oldQueueNote } from './old-queue';

/** A result, with what a report needs to draw it. */
export interface Assessment extends LoadedProblem {
  result: Result;
}

export type AssessOptions = JudgeOptions;

/** Judges a file, then works out why. Nothing after the judging changes the verdict. */
export async function assess(
  suite: Suite,
  file: string,
  options: AssessOptions,
): Promise<Assessment> {
  const { result, runs, program } = await judge(suite, { file }, options);
  if (program && result.failure) {
    const leak =
      runs.length > 0 ? await leakedStateNote(suite.spec, runs, options.runner) : undefined;
    result.notes.push(...[leak, oldQueueNote(program)].filter((note) => note !== undefined));
  }
  return { ...suite, result };
}
