import { type JestArguments, parseJestArguments, runJest } from '../../jest/launch';
import type { Problem } from '../../library/problem';
import { attemptsAt, type Survey } from '../../practice/attempts';
import { Desk } from '../../practice/desk';
import { strayText, unshippedText } from '../../report/notes';
import { UserError } from '../../support/errors';
import { JUDGE_FLAGS, parseSeed, refuseSwallowedFlags, subjectOf } from '../arguments';
import { warn } from '../output';

const FIRST_PROBLEM = 'n-queens-ii';
const OWN_FLAGS = ['--references', '--poll'];

export async function test(args: string[]): Promise<number> {
  refuseSwallowedFlags('test');
  const judgeFlag = args.find((arg) => JUDGE_FLAGS.includes(arg));
  if (judgeFlag)
    throw new UserError(`${judgeFlag} belongs to judge: node kata judge 52 ${judgeFlag}`);
  const wantsReferences = args.includes('--references');
  const argv = await parseJestArguments(args.filter((arg) => !OWN_FLAGS.includes(arg)));
  const [query, named, ...extra] = argv._.map(String) as (string | undefined)[];
  if (extra.length > 0) {
    throw new UserError('Name one problem, and at most one file. Quote a title that has spaces.');
  }
  const seed = argv.seed === undefined ? undefined : parseSeed(String(argv.seed));
  // Jest's own watch would never notice an attempt, which is outside its dependency graph.
  if (argv.watch || argv.watchAll || args.includes('--poll')) {
    refuseWithWatch(argv, wantsReferences);
    return (await import('./start')).watch(query, named, { seed });
  }

  const desk = new Desk();
  const { problem, file } = query === undefined ? {} : await subjectOf(desk, query, named);
  if (wantsReferences && file) throw new UserError('Name either a file or --references.');
  const survey = await desk.survey();
  const { strays = [], unshipped = [] } = file === undefined && !wantsReferences ? survey : {};
  let asReferences = wantsReferences;
  let problems = problem ? [problem] : withWork(desk, survey, asReferences);
  if (problems.length === 0 && strays.length === 0) {
    asReferences = true;
    problems = [desk.problem(FIRST_PROBLEM)];
  }
  if (asReferences && problem?.references().length === 0) {
    throw new UserError(`${problem.heading} has no reference yet. Write its solution1.ts first.`);
  }

  const plan = { file, seed, asReferences };
  const passed = problems.length > 0 && (await runJest(argv, problems, plan, desk.workspace));

  if (asReferences) {
    const why = wantsReferences ? '' : 'You have no attempt yet. ';
    const [{ number }] = problems;
    warn(`\n${why}These were the reference solutions, not your code.`);
    warn(`Start your own: npm start ${number}`);
  }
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

/** The problems that have something to judge. */
function withWork(desk: Desk, survey: Survey, asReferences: boolean): Problem[] {
  return desk.problems.filter(
    (problem) => (asReferences ? problem.references() : attemptsAt(problem, survey)).length > 0,
  );
}
