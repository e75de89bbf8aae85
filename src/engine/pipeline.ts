import type { Evidence } from './judge/evidence';
import { withReference } from './judge/reference';
import type { Result } from './judge/result';
import { type Runner, RunnerClosed } from './judge/runner';
import { messageOf } from '../support/errors';
import { coverageNote } from './feedback/coverage';
import { measureReach } from './cost/sampling';
import { assessGrowth } from './cost/scaling';
import { mistakeNote } from './feedback/mistake';
import { ruleNotes } from './feedback/rules/rules';
import { smallestFailure } from './feedback/shrink';
import { surroundingsNotes } from './feedback/surroundings';

export interface FeedbackOptions {
  /** Measure growth in full, rather than only look for a clearly worse class. */
  growth?: boolean;
  /** Add the errors that LeetCode's compiler flags would raise. */
  types?: boolean;
  /** List the lines that no case reaches. */
  coverage?: boolean;
}

/** Works out why the result is what it is, and adds that to it. It never changes the verdict. */
export async function addFeedback(
  result: Result,
  runner: Runner,
  { growth = false, types = false, coverage = false }: FeedbackOptions = {},
): Promise<void> {
  const { suite, program, runs, failure, notes } = result;
  try {
    if (program && failure) notes.push(...(await surroundingsNotes(result, program, runner)));
    if (program && !failure) notes.push(...ruleNotes(suite.spec, program));
    const isLeak = notes.some(({ kind }) => kind === 'leaked-state');
    // Without generated cases, there is no telling which inputs are valid.
    if (program && suite.reference && !suite.whyWrittenOnly && runs.length > 0 && !isLeak) {
      const evidence = { suite, reference: suite.reference, program, runs, runner };
      await explainFailure(evidence, result);
      await explainGrowth(evidence, result, growth);
    }
    if (growth && !result.growth) notes.push({ kind: 'no-growth' });
    const reach = coverage && program && (await coverageNote(result, program, runner));
    if (reach) notes.push(reach);
    if (types && program) notes.push(...(await import('./feedback/types')).typeNotes(result.file));
  } catch (error) {
    if (error instanceof RunnerClosed) throw error;
    notes.push({ kind: 'no-explanation', error: messageOf(error) });
  }
}

/**
 * Adds the line that is most likely at fault, where there is evidence for one. Call it after
 * `addFeedback`. It is apart because it can take a second, and the verdict need not wait for it.
 */
export async function addSuspect(result: Result, runner: Runner): Promise<void> {
  const { suite, program, runs, failure, notes } = result;
  const failed = runs.find(({ reason }) => reason);
  const isOnlyCostly = result.verdict.endsWith('-limit') && failed?.testCase.kind === 'large';
  // These notes already say what is wrong, and it is not one line.
  const isExplained = notes.some(({ kind }) => /^(leaked-state|old-api|sloppy-code)$/.test(kind));
  if (!program || !failure || !failed || isOnlyCostly || isExplained) return;
  if (!suite.reference || suite.whyWrittenOnly) return;
  try {
    const { suspectNote } = await import('./repair/suspect');
    const evidence = { suite, reference: suite.reference, program, runs, runner };
    const note = await suspectNote(evidence, result);
    if (note) notes.unshift(note);
  } catch (error) {
    if (error instanceof RunnerClosed) throw error;
    notes.push({ kind: 'no-explanation', error: messageOf(error) });
  }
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
  const { growth, restrictions } = suite.spec.definition;
  const isOnlySlow = result.verdict === 'time-limit' && runs.at(-1)?.testCase.kind === 'large';
  if (!growth || (result.failure && !isOnlySlow)) return;

  if (growth.target === 'exponential') {
    if (inFull) result.growth = await measureReach(evidence, growth);
    return;
  }
  const { scaling, note } = await assessGrowth(evidence, growth, inFull);
  if (inFull) result.growth = scaling;
  // An attempt that is out of time has not met what an interview expects.
  if (note && (note.kind === 'growth' || !isOnlySlow)) result.notes.push(note);

  const hasSpaceRule = !isOnlySlow && (restrictions?.space ?? restrictions?.followUpSpace);
  if (!inFull && !hasSpaceRule) return;
  const { measureSpace, spaceNote } = await import('./cost/space/space');
  const space = await measureSpace(evidence, growth, inFull);
  if (inFull) result.space = space;
  const excess = hasSpaceRule && spaceNote(space, restrictions);
  if (excess) result.notes.push(excess);
}
