// Code that passes every case is tried on more inputs, which are made to find what cases miss.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Program } from '../compile/compile';
import {
  commonValues,
  type FurtherInput,
  FurtherInputs,
  unusual,
  valuesToPlant,
} from './further-inputs';
import type { Constant } from '../spec/parts';
import { engineCache } from '../../support/cache';
import { readText } from '../../support/decode';
import { constantsIn } from './constants';
import { languageOf, parse } from '../syntax/parse';
import { failureOf, grade } from '../judge/grade';
import { judge, type JudgeOptions, type Target } from '../judge/judge';
import type { Judgement } from '../judge/judgement';
import type { Run } from '../judge/result';
import type { Runner } from '../judge/runner';
import { caseName, type Suite } from '../judge/suite';
import { answered, answersInBulk, asCase, type FurtherCase, vouchedFor } from './witnesses';
import { breaksLimit, ownWorstCase } from './worst-case';

/** Long answers are slow to make and to check, so a problem that has them gets fewer inputs. */
const MAX_ANSWER = 2000;
const MAX_ANSWER_TEXT = 100_000;
const MAX_SUSPECTS = 30;
/** How many inputs are made before other work gets its turn. */
const SLICE = 8;

/** The part of the round that is the same for every attempt. */
interface CommonRound {
  cases: FurtherCase[];
  /** Values that need no planting. */
  common: Constant[];
}

/** The verdict on a file: the suite's cases, and then the second round. */
export async function judgeInFull(
  suite: Suite,
  target: Target,
  options: JudgeOptions,
): Promise<Judgement> {
  return secondRound(await judge(suite, target, options), target, options.runner);
}

/**
 * Gives the final result. An input that fails becomes the suite's last case, so that it is explained
 * like any other. The file must still be loaded in the runner.
 */
async function secondRound(result: Judgement, target: Target, runner: Runner): Promise<Judgement> {
  const { suite, program } = result;
  if (result.verdict !== 'accepted' || !program || !hasRound(suite)) return result;

  await preparations.get(suite);
  const round = await roundFor(suite);
  const isReference = !target.rewrite && suite.problem.references().includes(target.file);
  // The best reference gives the answers, so a fault of its own shows only in another's run.
  const sources = isReference ? [program, suite.reference] : [program];
  const cases = [...round.cases];
  for (const source of sources) cases.unshift(...(await casesFromConstants(suite, source, round)));
  const evidence = { suite, reference: suite.reference, program, runs: result.runs, runner };
  // A reference is no witness in its own case. No worst case can reject it, as it must pass that.
  const failed = isReference
    ? await wrongCase(suite, cases, runner, target.file)
    : ((await wrongCase(suite, cases, runner)) ?? (await ownWorstCase(evidence, target)));
  if (!failed) return { ...result, furtherInputs: cases.length };
  return {
    ...result,
    suite: { ...suite, cases: [...suite.cases, failed.testCase] },
    verdict: failed.verdict,
    runs: [...result.runs, failed],
    failure: failureOf(suite.spec, program, failed),
    notes: [],
  };
}

function hasRound(suite: Suite): suite is Suite & { reference: Program } {
  return !!suite.reference && !suite.whyWrittenOnly && !suite.spec.domain();
}

const preparations = new WeakMap<Suite, Promise<unknown>>();

/** Fills the cache for edits of this program, beside other work. An error is left to the round itself. */
export async function prepareRound(suite: Suite, program: Program): Promise<void> {
  if (!hasRound(suite)) return;
  const work = roundFor(suite)
    .then((round) => casesFromConstants(suite, program, round))
    .catch(() => undefined);
  preparations.set(suite, work);
  await work;
}

export function roundFor(suite: Suite): Promise<CommonRound> {
  return engineCache.cached(`${suite.problem.folderName}.round`, sourcesOf(suite), async () => {
    const maker = makerFor(suite);
    const varied = await inSlices(maker.varied());
    const inputs = [...(await inSlices(maker.exhaustive())), ...varied];
    const all = (await answered(suite, inputs)).filter((it) => it.expected.length <= MAX_ANSWER);
    let room = MAX_ANSWER_TEXT;
    // From the end, where the inputs with a purpose are.
    const cases = all.reverse().filter(({ expected }) => (room -= expected.length) >= 0);
    const values = cases.map(({ input }): unknown => JSON.parse(input));
    return { cases, common: commonValues(suite.spec, [...samplesOf(suite), ...values]) };
  });
}

async function inSlices(inputs: Iterable<FurtherInput>): Promise<FurtherInput[]> {
  const all: FurtherInput[] = [];
  for (const it of inputs) if (all.push(it) % SLICE === 0) await setImmediate();
  return all;
}

/** No marker or special case can hide, since the attempt's own constants become input values. */
function casesFromConstants(
  suite: Suite,
  program: Program,
  round: CommonRound,
): Promise<FurtherCase[]> {
  const slot = `${suite.problem.folderName}.${path.basename(program.file)}.constants`;
  return engineCache.cached(slot, [...sourcesOf(suite), program.code], () => {
    const constants = [program.file, ...program.imports].flatMap((file) => {
      const source = file === program.file ? program.source : readText(file);
      const tree = parse(source, languageOf(file));
      return tree ? constantsIn(tree) : [];
    });
    const [rare, own] = [valuesToPlant(constants, round.common), unusual(constants)];
    // Most edits leave the constants as they were, and the answers cost a process.
    const inputs = (): FurtherInput[] =>
      rare.length + own.length > 0 ? makerFor(suite).withConstants(rare, own) : [];
    const sources = [...sourcesOf(suite), JSON.stringify([rare, own])];
    return engineCache.cached(`${slot}.answered`, sources, () => answered(suite, inputs()));
  });
}

async function wrongCase(
  suite: Suite,
  cases: FurtherCase[],
  runner: Runner,
  accused?: string,
): Promise<Run | undefined> {
  const doubted = await withoutPassed(suite, cases, runner);
  // Apart, since the references may stand behind the drawn inputs and not the edited ones.
  for (const isEdited of [false, true]) {
    const group = doubted.filter((it) => it.isEdited === isEdited);
    const suspects = await failuresAmong(suite, group, runner);
    if (suspects.size === 0) continue;
    const [proof] = await vouchedFor(suite, [...suspects.keys()], cases, accused);
    if (!proof) continue;
    const testCase = asCase(proof, caseName(suite.spec, JSON.parse(proof.input)));
    return { ...suspects.get(proof)!, testCase };
  }
  return undefined;
}

/** Runs all the cases in one request. If that breaks a limit, none is known to have passed. */
async function withoutPassed(
  { spec }: Suite,
  cases: FurtherCase[],
  runner: Runner,
): Promise<FurtherCase[]> {
  if (cases.length === 0) return [];
  const answers = await answersInBulk(runner, cases);
  if (!answers) return cases;
  return cases.filter(({ input, expected }, index) => {
    const answer = answers[index];
    if (answer === expected) return false;
    return !answer || spec.check(JSON.parse(answer), JSON.parse(expected), JSON.parse(input));
  });
}

/** The shortest few cases that fail. A broken limit ends the search, as each one takes seconds. */
async function failuresAmong(
  { spec }: Suite,
  cases: FurtherCase[],
  runner: Runner,
): Promise<Map<FurtherCase, Run>> {
  const shortestFirst = cases.toSorted((a, b) => a.input.length - b.input.length);
  const failures = new Map<FurtherCase, Run>();
  let [done, spentMs] = [0, 0];
  for await (const outcome of runner.runAll(shortestFirst.map(({ input }) => input))) {
    const further = shortestFirst[done++];
    const run = grade(spec, asCase(further), outcome);
    if (run.reason) failures.set(further, run);
    spentMs += outcome.cpuMs;
    if (failures.size === MAX_SUSPECTS || breaksLimit(outcome)) break;
    if (spentMs > runner.limits.runMs / 2) break;
  }
  return failures;
}

/** The learner's saved inputs are left out, so that saving one changes no other input. */
function samplesOf({ cases }: Suite): unknown[] {
  return cases
    .filter(({ kind }) => kind === 'random' || kind === 'example')
    .toSorted((a, b) => a.input.length - b.input.length)
    .map(({ input }): unknown => JSON.parse(input));
}

function sourcesOf({ specProgram, reference, seed, spec }: Suite): string[] {
  return [specProgram.code, reference!.code, JSON.stringify([seed, spec.definition.examples])];
}

function makerFor(suite: Suite): FurtherInputs {
  return new FurtherInputs(suite.spec, samplesOf(suite), suite.seed);
}
