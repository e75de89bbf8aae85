import { type JestArguments, parseJestArguments, runJest } from '../../jest/launch';
import type { Result } from '../../../engine/judge/result';
import type { Problem } from '../../../engine/library/problem';
import { attemptsAt, type Survey } from '../../../app/attempts';
import { Desk } from '../../../app/desk';
import { judgeAttempts } from '../../../app/judge-attempt';
import { kindOf } from '../../../app/naming';
import { Passes } from '../../../app/passes';
import { strayText, unshippedText } from '../../../report/notes';
import { DEFAULT_SEED } from '../../../engine/spec/inputs';
import { UserError } from '../../../support/errors';
import {
  existingFile,
  JUDGE_FLAGS,
  parseSeed,
  refuseSwallowedFlags,
  subjectOf,
} from '../arguments';
import { warn } from '../output';

const FIRST_PROBLEM = 'n-queens-ii';
const OWN_FLAGS = ['--references', '--poll'];
/** What Jest's parser returns whatever was typed, and the one flag that a remembered pass covers. */
const PLAIN_KEYS = ['_', '$0', 'seed'];

/** What one run is to do. */
interface Work {
  /** For each problem, the files to judge. With none, its verdict is `not-started`. */
  files: Map<Problem, string[]>;
  tests: string[];
  /** Files in `solutions/` that nothing judges, where the run speaks for that folder. */
  unjudged?: Pick<Survey, 'strays' | 'unshipped'>;
  asReference?: boolean;
}

export async function test(args: string[]): Promise<number> {
  refuseSwallowedFlags('test');
  const judgeFlag = args.find((arg) => JUDGE_FLAGS.includes(arg));
  if (judgeFlag) {
    throw new UserError(`${judgeFlag} belongs to judge: node kata judge 52 ${judgeFlag}`);
  }
  const wantsReferences = args.includes('--references');
  const argv = await parseJestArguments(args.filter((arg) => !OWN_FLAGS.includes(arg)));
  const [query, named, ...extra] = argv._.map(String) as (string | undefined)[];
  if (extra.length > 0) {
    throw new UserError('Name one problem, and at most one file. Quote a title that has spaces.');
  }
  const seed = argv.seed === undefined ? DEFAULT_SEED : parseSeed(String(argv.seed));
  // Jest's own watch would never notice an attempt, which is outside its dependency graph.
  if (argv.watch || argv.watchAll || args.includes('--poll')) {
    refuseWithWatch(argv, wantsReferences);
    return (await import('./start')).watch(query, named, { seed });
  }

  const desk = new Desk();
  const work = wantsReferences
    ? await referenceWork(desk, query, named)
    : await ownWork(desk, query, named);
  // Any of Jest's flags, --no-cache among them, asks about the cases themselves.
  const isBare = query === undefined && Object.keys(argv).every((key) => PLAIN_KEYS.includes(key));
  const passed = await perform(desk, work, {
    argv,
    seed,
    skipsPassed: isBare && !work.asReference,
  });

  if (work.asReference) {
    const why = wantsReferences ? '' : 'You have no attempt yet. ';
    const [{ number }] = work.files.keys();
    warn(`\n${why}These were the reference solutions, not your code.`);
    warn(`Start your own: npm start ${number}`);
  }
  const { strays = [], unshipped = [] } = work.unjudged ?? {};
  for (const stray of strays) warn(`\n${strayText(stray, desk.root)}`);
  if (unshipped.length > 0) warn(`\n${unshippedText(unshipped, desk.root)}`);
  // A bare run speaks for all of solutions/, so a file that it could not judge fails it.
  return passed && (query !== undefined || strays.length === 0) ? 0 : 1;
}

function refuseWithWatch(argv: JestArguments, wantsReferences: boolean): void {
  if (!wantsReferences && argv.testNamePattern === undefined) return;
  const flag = wantsReferences ? '--references' : '-t';
  throw new UserError(`--watch runs every case on your own attempt. Drop either it or ${flag}.`);
}

async function referenceWork(desk: Desk, query?: string, named?: string): Promise<Work> {
  const { problem, file } = query === undefined ? {} : await subjectOf(desk, query, named);
  if (file) throw new UserError('Name either a file or --references.');
  if (problem?.references().length === 0) {
    throw new UserError(`${problem.heading} has no reference yet. Write its solution1.ts first.`);
  }
  const files = (problem ? [problem] : desk.problems).map((it) => [it, it.references()] as const);
  return {
    files: new Map(files.filter(([, own]) => own.length > 0)),
    tests: [],
    asReference: true,
  };
}

async function ownWork(desk: Desk, query?: string, named?: string): Promise<Work> {
  if (query !== undefined && kindOf(query) === 'test')
    return { files: new Map(), tests: [existingFile(query)] };
  const { problem, file } = query === undefined ? {} : await subjectOf(desk, query, named);
  if (problem && file) return { files: new Map([[problem, [file]]]), tests: [] };

  const survey = await desk.survey();
  const tests = survey.tests
    .filter((it) => !problem || it.problem === problem)
    .map((it) => it.file);
  const files = (problem ? [problem] : desk.problems)
    .map((it) => [it, attemptsAt(it, survey)] as const)
    .filter(([, own]) => problem ?? own.length > 0);
  const isEmpty = files.length + tests.length + survey.strays.length === 0;
  const work = isEmpty
    ? await referenceWork(desk, FIRST_PROBLEM)
    : { files: new Map(files), tests };
  return { ...work, unjudged: survey };
}

async function perform(
  desk: Desk,
  { files, tests, asReference }: Work,
  { argv, seed, skipsPassed }: { argv: JestArguments; seed: number; skipsPassed: boolean },
): Promise<boolean> {
  const passes = new Passes(desk, seed);
  const keys = new Map<string, string | undefined>();
  const left = new Map<Problem, string[]>();
  let unchanged = 0;
  for (const [problem, own] of files) {
    if (own.length === 0) left.set(problem, []);
    for (const file of own) {
      if (!asReference) keys.set(file, await passes.keyOf({ problem, file }));
      if (skipsPassed && (await passes.has({ problem, file }, keys.get(file)))) unchanged++;
      else left.set(problem, [...(left.get(problem) ?? []), file]);
    }
  }
  if (unchanged > 0) {
    const [subject, them] =
      unchanged === 1
        ? ['1 attempt is unchanged since it', 'it']
        : [`${unchanged} attempts are unchanged since they`, 'them'];
    warn(`✓ ${subject} passed. To judge ${them} again: node kata test --no-cache\n`);
  }
  if (left.size + tests.length === 0) return unchanged > 0;

  // Jest's own coverage would be of the judge, not of the attempt.
  const { coverage, collectCoverage, ...flags } = argv;
  const options = { seed, asReference, coverage: Boolean(coverage ?? collectCoverage) };
  const judge = async (problem: Problem): Promise<Result[]> => {
    const results = await judgeAttempts(desk, problem, left.get(problem)!, options);
    for (const result of results) await passes.remember(result, keys.get(result.file));
    return results;
  };
  return runJest(
    flags,
    { problems: [...left.keys()], tests, isWhole: argv._.length === 0, judge },
    desk.workspace,
  );
}
