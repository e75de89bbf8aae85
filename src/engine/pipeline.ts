// The one place where judging is assembled: the verdict, a smaller input, the cost, then the repair.
import { messageOf } from '../support/errors';
import { excessSize } from './compile/size-limit';
import { assessCost, measureReach } from './cost/cost';
import { withDoubtfulCases } from './feedback/disagreement';
import { mistakeNote } from './feedback/mistake';
import { ruleNotes } from './feedback/rules/rules';
import { smallestFailure } from './feedback/shrink';
import { surroundingsNotes } from './feedback/surroundings';
import type { Evidence } from './judge/evidence';
import type { Judgement } from './judge/judgement';
import { withReference } from './judge/reference';
import { isPartial } from './judge/result';
import { stockIdle, type Runner, RunnerClosed } from './judge/runner';
import type { Suite } from './judge/suite';
import { MAX_TRAPS } from './judge/trap';
import { judgeInFull, prepareRound } from './second-round/second-round';

export interface ExplainOptions {
  /** Measure growth in full, rather than only look for a clearly worse class. */
  growth?: boolean;
  /** Add the errors that LeetCode's compiler flags would raise. */
  types?: boolean;
  /** List the lines that no case reaches. */
  coverage?: boolean;
  /** Look for the faulty line of a failing attempt. It is on unless this is false. */
  suspect?: boolean;
  /** Also look for a small change that makes slow code fast enough. */
  reveal?: boolean;
}

/** The verdict comes first. After `input`, the failing input is final, and only notes are added. */
export type Stage = 'verdict' | 'input' | 'cost' | 'extras' | 'repair';

/** What each explanation is given. It adds to `judgement`, and never changes the verdict. */
interface Inquiry {
  judgement: Judgement;
  runner: Runner;
  options: ExplainOptions;
  /** Absent where the cases that ran cannot be reasoned from. */
  evidence?: Evidence;
}

const EXPLANATIONS: [Stage, (inquiry: Inquiry) => Promise<void>][] = [
  ['input', explainSurroundings],
  ['input', explainFailure],
  ['cost', explainRules],
  ['cost', explainCost],
  ['cost', explainSpace],
  ['extras', addExtras],
  ['repair', explainSpeedUp],
  // Last, since it leaves another file loaded in the runner.
  ['repair', explainRepair],
];

/** Judges the file and explains the verdict. `onStage` is awaited as each stage ends. */
export async function examine(
  suite: Suite,
  file: string,
  runner: Runner,
  options: ExplainOptions = {},
  onStage?: (stage: Stage, judgement: Judgement) => void | Promise<void>,
): Promise<Judgement> {
  // Most explanations need a second process. It starts while the remaining cases run.
  const judged = await judgeInFull(suite, { file }, { runner, onFailure: stockIdle });
  const judgement = await withDoubtfulCases(judged, runner);
  await onStage?.('verdict', judgement);
  for (const [index, [stage, explain]] of EXPLANATIONS.entries()) {
    try {
      await explain({ judgement, runner, options, evidence: evidenceIn(judgement, runner) });
    } catch (error) {
      if (error instanceof RunnerClosed) throw error;
      if (!judgement.notes.some(({ kind }) => kind === 'no-explanation')) {
        judgement.notes.push({ kind: 'no-explanation', error: messageOf(error) });
      }
    }
    if (EXPLANATIONS[index + 1]?.[0] !== stage) await onStage?.(stage, judgement);
  }
  return judgement;
}

function evidenceIn(
  { suite, program, runs, notes }: Judgement,
  runner: Runner,
): Evidence | undefined {
  // Without generated cases, there is no telling which inputs are valid.
  if (!program || !suite.reference || suite.whyWrittenOnly || runs.length === 0) return undefined;
  if (notes.some(({ kind }) => kind === 'leaked-state')) return undefined;
  // Without a checker, there is no telling which answers are wrong.
  if (runs.some(({ verdict }) => verdict === 'unchecked')) return undefined;
  return { suite, reference: suite.reference, program, runs, runner };
}

async function explainSurroundings({ judgement, runner }: Inquiry): Promise<void> {
  const { program, failure, notes } = judgement;
  if (program && failure) notes.push(...(await surroundingsNotes(judgement, program, runner)));
}

async function explainFailure({ judgement, evidence }: Inquiry): Promise<void> {
  const { verdict, notes } = judgement;
  if (!evidence || (verdict !== 'wrong-answer' && verdict !== 'runtime-error')) return;
  await withReference(evidence.suite, evidence.reference, async (spare) => {
    judgement.failure = (await smallestFailure(evidence, spare)) ?? judgement.failure;
    const note = await mistakeNote(evidence, judgement.failure!, spare);
    if (note) notes.push(note);
  });
}

async function explainRules({ judgement }: Inquiry): Promise<void> {
  const { suite, program, failure, notes } = judgement;
  if (program && !failure) notes.push(...ruleNotes(suite.spec, program));
}

async function explainCost({ judgement, evidence, options }: Inquiry): Promise<void> {
  const { suite, failure, verdict, notes } = judgement;
  if (!evidence || (failure && !verdict.endsWith('-limit'))) return;
  const excess = excessSize(evidence.program);
  if (excess) return void notes.push({ kind: 'too-large', excess });
  const { growth } = suite.spec.definition;
  const findings = await assessCost(evidence, options.growth ?? false);
  notes.push(...findings.notes);
  if (!options.growth || !growth) return;
  judgement.growth =
    growth.target === 'exponential' ? await measureReach(evidence, growth) : findings.scaling;
}

async function explainSpace({ judgement, evidence, options }: Inquiry): Promise<void> {
  const { growth, restrictions } = judgement.suite.spec.definition;
  const hasRule = !judgement.failure && (restrictions?.space ?? restrictions?.followUpSpace);
  const isShown = judgement.growth?.kind === 'scaling';
  if (!evidence || !growth || growth.target === 'exponential' || (!hasRule && !isShown)) return;
  if (excessSize(evidence.program)) return;
  const { measureSpace, spaceNote } = await import('./cost/space/space');
  const space = await measureSpace(evidence, growth, options.growth ?? false);
  if (isShown) judgement.space = space;
  const excess = hasRule && spaceNote(space, restrictions);
  if (excess) judgement.notes.push(excess);
}

async function explainSpeedUp({ judgement: { notes }, evidence, options }: Inquiry): Promise<void> {
  const note = notes.find((it) => it.kind === 'slow');
  if (!evidence || !note || !options.reveal) return;
  const change = await (await import('./feedback/speed-up')).speedUp(evidence, note);
  notes[notes.indexOf(note)] = { ...note, change };
}

async function addExtras({ judgement, runner, options }: Inquiry): Promise<void> {
  const { suite, file, program, notes } = judgement;
  if (options.growth && !judgement.growth && !notes.some(({ kind }) => kind === 'too-large')) {
    const hasInputs = !!suite.spec.definition.growth && !suite.whyWrittenOnly;
    notes.push({ kind: 'no-growth', hasInputs });
  }
  if (!program) return;
  if (options.coverage) {
    const { coverageNote } = await import('./feedback/coverage');
    const unreached = await coverageNote(judgement, program, runner);
    if (unreached) notes.push(unreached);
  }
  if (options.types) notes.push(...(await import('./feedback/types')).typeNotes(file));
}

async function explainRepair({ judgement, evidence, options }: Inquiry): Promise<void> {
  const { verdict, runs, notes } = judgement;
  const failed = runs.find(({ reason }) => reason);
  const isOnlyCostly =
    verdict.endsWith('-limit') &&
    (failed?.testCase.kind === 'large' || notes.some(({ kind }) => kind === 'slow'));
  // These notes already say what is wrong, or why there is no search.
  const isExplained = notes.some(({ kind }) => kind === 'old-api' || kind === 'too-large');
  if (!evidence || !failed || isOnlyCostly || isExplained || options.suspect === false) return;
  const excess = excessSize(evidence.program);
  if (excess) return void notes.push({ kind: 'too-large', excess });
  const { explainFault } = await import('./repair/repair');
  // A repair must pass the second round, and this process mostly waits while one is sought.
  const [{ repair, traps }] = await Promise.all([
    explainFault(evidence, judgement),
    prepareRound(evidence.suite, evidence.program),
  ]);
  const room = MAX_TRAPS - notes.filter(({ kind }) => kind === 'trap').length;
  notes.push(...traps.slice(0, room));
  // A mistake that accounts for every wrong answer leaves no case to fail for another reason.
  const isOneMistake = notes.some((it) => it.kind === 'mistake' && it.isExact);
  if (repair && !(isOneMistake && isPartial(repair))) notes.unshift(repair);
}
