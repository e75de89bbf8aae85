import type { Problem } from '../../library/problem';
import { attemptsAt } from '../../practice/attempts';
import { UserError } from '../../support/errors';
import { parseSeed, refuseSwallowedFlags } from '../arguments';
import { Context } from '../context';
import { type JestArguments, parseJestArguments, runJest } from '../jest-process';
import { warn } from '../output';

const FIRST_PROBLEM = 'n-queens-ii';
const OWN_FLAGS = ['--references', '--poll'];

export async function run(args: string[]): Promise<number> {
  refuseSwallowedFlags('test');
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
    return (await import('./watch')).run(query, named, { seed, poll: args.includes('--poll') });
  }

  const context = new Context();
  const { problem, file } = query === undefined ? {} : await context.subject(query, named);
  if (wantsReferences && file) throw new UserError('Name either a file or --references.');
  const strays = file === undefined && !wantsReferences ? await context.strayWarnings() : [];
  let asReferences = wantsReferences;
  let problems = problem ? [problem] : await withWork(context, asReferences);
  if (problems.length === 0 && strays.length === 0) {
    asReferences = true;
    problems = [context.problem(FIRST_PROBLEM)];
  }
  if (asReferences && problem?.references().length === 0) {
    throw new UserError(`${problem.heading} has no reference yet. Write its solution1.ts first.`);
  }

  const plan = { file, seed, asReferences };
  const passed = problems.length > 0 && (await runJest(argv, problems, plan, context.workspace));

  if (asReferences) {
    const why = wantsReferences ? '' : 'You have no attempt yet. ';
    const [{ number }] = problems;
    warn(`\n${why}These were the reference solutions, not your code.`);
    warn(`Start your own: npm start ${number}`);
  }
  for (const stray of strays) warn(`\n${stray}`);
  // A bare run speaks for all of solutions/, so a file that it could not judge fails it.
  return passed && (query !== undefined || strays.length === 0) ? 0 : 1;
}

function refuseWithWatch(argv: JestArguments, wantsReferences: boolean): void {
  if (!wantsReferences && argv.testNamePattern === undefined) return;
  const flag = wantsReferences ? '--references' : '-t';
  throw new UserError(`--watch runs every case on your own attempt. Drop either it or ${flag}.`);
}

/** The problems that have something to judge. */
async function withWork(context: Context, asReferences: boolean): Promise<Problem[]> {
  const survey = await context.survey();
  return context.problems.filter(
    (problem) => (asReferences ? problem.references() : attemptsAt(problem, survey)).length > 0,
  );
}
