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
  if (extra.length > 0 || (wantsReferences && named !== undefined)) {
    throw new UserError(
      'Name one problem, then either one file or --references. Quote a title that has spaces.',
    );
  }
  const seed = argv.seed === undefined ? undefined : parseSeed(String(argv.seed));
  // Jest's own watch would never notice an attempt, which is outside its dependency graph.
  if (argv.watch || argv.watchAll || args.includes('--poll')) {
    refuseWithWatch(argv, wantsReferences);
    return (await import('./watch')).run(query, named, { seed, poll: args.includes('--poll') });
  }

  const context = new Context();
  const strays = named === undefined && !wantsReferences ? await context.strayWarnings() : [];
  let asReferences = wantsReferences;
  let selection = await select(context, query, named, asReferences);
  if (selection.size === 0 && strays.length === 0) {
    asReferences = true;
    selection = await select(context, FIRST_PROBLEM, undefined, asReferences);
  }

  const files = Object.fromEntries([...selection].map(([{ folder }, list]) => [folder, list]));
  const plan = { files, seed, asReferences };
  const passed = selection.size > 0 && (await runJest(argv, plan, context.workspace));

  if (asReferences) {
    const why = wantsReferences ? '' : 'You have no attempt yet. ';
    const [{ number }] = selection.keys();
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

async function select(
  context: Context,
  query: string | undefined,
  named: string | undefined,
  asReferences: boolean,
): Promise<Map<Problem, string[]>> {
  if (query === undefined) {
    const survey = await context.survey();
    const all = context.problems.map(
      (problem) =>
        [problem, asReferences ? problem.references() : attemptsAt(problem, survey)] as const,
    );
    return new Map(all.filter(([, files]) => files.length > 0));
  }
  const problem = context.problem(query);
  const files = asReferences ? problem.references() : await context.files(problem, named);
  if (asReferences && files.length === 0) {
    throw new UserError(`${problem.heading} has no reference yet. Write its solution1.ts first.`);
  }
  return new Map([[problem, files]]);
}
