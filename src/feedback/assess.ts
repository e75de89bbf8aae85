import { judge, type JudgeOptions } from '../judge/judge';
import { withReference } from '../judge/reference';
import type { Note, Result } from '../judge/result';
import { RunnerClosed } from '../judge/runner';
import type { Suite } from '../judge/suite';
import type { LoadedProblem } from '../library/load';
import { messageOf } from '../support/errors';
import type { Evidence } from './evidence';
import { measureReach } from './growth/reach';
import { growthNote, measureScaling } from './growth/scaling';
import { leakedStateNote } from './leaked-state';
import { mistakeNote } from './mistake';
import { oldQueueNote } from './old-queue';
import { smallestFailure } from './shrink';
import { sloppyCodeNote } from './sloppy-code';

/** A result, with what a report needs to draw it. */
export interface Assessment extends LoadedProblem {
  result: Result;
}

export interface AssessOptions extends JudgeOptions {
  /** Measure growth in full, rather than only look for a clearly worse class. */
  growth?: boolean;
  /** Add the errors that LeetCode's compiler flags would raise. */
  types?: boolean;
}

/** Judges a file, then works out why. Nothing after the judging changes the verdict. */
export async function assess(
  suite: Suite,
  file: string,
  options: AssessOptions,
): Promise<Assessment> {
  const { runner, root, growth = false, types = false } = options;
  const { result, runs, program } = await judge(suite, { file }, options);
  const add = (note: Note | undefined): void => void (note && result.notes.push(note));

  try {
    const leak = result.failure && (await leakedStateNote(suite.spec, runs, runner));
    add(leak);
    add(sloppyCodeNote(result));
    add(result.failure && program && oldQueueNote(program));
    // Without generated cases, there is no telling which inputs are valid.
    if (program && suite.reference && !suite.whyWrittenOnly && runs.length > 0 && !leak) {
      const evidence = { suite, reference: suite.reference, program, runs, runner, root };
      await explainFailure(evidence, result);
      await explainGrowth(evidence, result, growth);
    }
    if (growth && !result.growth) add({ kind: 'no-growth', text: whyNoGrowth(suite) });
    if (types && program) result.notes.push(...(await import('./types')).typeNotes(file, root));
  } catch (error) {
    if (error instanceof RunnerClosed) throw error;
    const text = `The verdict stands, but explaining it failed. ${messageOf(error)}`;
    add({ kind: 'no-explanation', text });
  }
  return { ...suite, result };
}

async function explainFailure(evidence: Evidence, result: Result): Promise<void> {
  if (result.verdict !== 'wrong-answer' && result.verdict !== 'runtime-error') return;
  await withReference(evidence.suite, evidence.reference, async (spare) => {
    result.failure = (await smallestFailure(evidence, spare)) ?? result.failure;
    const note = await mistakeNote(evidence, spare);
    if (note) result.notes.push(note);
  });
}

async function explainGrowth(evidence: Evidence, result: Result, inFull: boolean): Promise<void> {
  const { suite, runs } = evidence;
  const { growth } = suite.spec.definition;
  const isOnlySlow = result.verdict === 'time-limit' && runs.at(-1)?.testCase.kind === 'large';
  if (!growth || (result.failure && !isOnlySlow)) return;

  if (growth.target === 'exponential') {
    if (inFull) result.growth = await measureReach(evidence, growth);
    return;
  }
  const scaling = await measureScaling(evidence, growth, inFull);
  if (inFull) result.growth = scaling;
  const plotCommand = inFull ? undefined : `node kata judge ${suite.problem.number} --growth`;
  if (scaling?.isSlower) result.notes.push(growthNote(scaling, plotCommand));
}

function whyNoGrowth({ spec, whyWrittenOnly }: Suite): string {
  return spec.definition.growth && !whyWrittenOnly
    ? 'Growth is measured once the small cases pass.'
    : 'This problem has no inputs of rising size, so its growth cannot be measured.';
}
