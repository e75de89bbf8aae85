import { Kata } from '../../../app/kata';
import { kindOf } from '../../../app/naming';
import type { TestRun } from '../../../app/test-run';
import { DEFAULT_SEED } from '../../../engine/spec/inputs';
import { strayText, unshippedText } from '../../../report/notes';
import { UserError } from '../../../support/errors';
import { type JestArguments, parseJestArguments, runJest } from '../../jest/launch';
import { existingFile, parseSeed, subjectOf } from '../arguments';
import { JUDGE_FLAGS, npmKeptNoCache, refuseSwallowedFlags } from '../npm-flags';
import { warn } from '../output';

/** What Jest's parser returns whatever was typed, and the one flag that a remembered pass covers. */
const PLAIN_KEYS = ['_', '$0', 'seed'];

export async function test(args: string[]): Promise<number | void> {
  refuseSwallowedFlags('test');
  const judgeFlag = args.find((arg) => JUDGE_FLAGS.includes(arg));
  if (judgeFlag) {
    throw new UserError(`${judgeFlag} belongs to judge: node kata judge 52 ${judgeFlag}`);
  }
  const wantsReferences = args.includes('--references');
  const argv = await parseJestArguments(args.filter((arg) => arg !== '--references'));
  const [query, named, ...extra] = argv._.map(String) as (string | undefined)[];
  if (extra.length > 0) {
    throw new UserError('Name one problem, and at most one file. Quote a title that has spaces.');
  }
  const seed = argv.seed === undefined ? DEFAULT_SEED : parseSeed(String(argv.seed));
  const kata = new Kata();
  // Jest's own watch would never notice an attempt, which is outside its dependency graph.
  if (argv.watch || argv.watchAll) {
    if (wantsReferences || argv.testNamePattern !== undefined) {
      const flag = wantsReferences ? '--references' : '-t';
      throw new UserError(
        `--watch runs every case on your own attempt. Drop either it or ${flag}.`,
      );
    }
    return (await import('./start')).watch(kata, query, named, { seed });
  }

  // Any of Jest's flags, --no-cache among them, asks about the cases themselves.
  const isBare = query === undefined && Object.keys(argv).every((key) => PLAIN_KEYS.includes(key));
  const isTestFile = query !== undefined && kindOf(query) === 'test';
  const subject = query === undefined || isTestFile ? {} : await subjectOf(kata, query, named);
  const run = await kata.testRun({
    ...subject,
    test: isTestFile ? existingFile(query) : undefined,
    references: wantsReferences,
    seed,
    skipsPassed: isBare && !npmKeptNoCache(),
  });
  const passed = await perform(kata, run, argv);

  const { items, strays, unshipped } = run;
  if (items[0]?.as === 'reference') {
    const why = wantsReferences ? '' : 'You have no attempt yet. ';
    warn(`\n${why}These were the reference solutions, not your code.`);
    warn(`Start your own: npm start ${items[0].problem.number}`);
  }
  for (const stray of strays) warn(`\n${strayText(stray, kata.root)}`);
  if (unshipped.length > 0) warn(`\n${unshippedText(unshipped, kata.root)}`);
  // A bare run speaks for all of solutions/, so a file that it could not judge fails it.
  return passed && (query !== undefined || strays.length === 0) ? 0 : 1;
}

async function perform(kata: Kata, run: TestRun, argv: JestArguments): Promise<boolean> {
  const { items, tests, unchanged } = run;
  if (unchanged > 0) {
    const [subject, them] =
      unchanged === 1
        ? ['1 attempt is unchanged since it', 'it']
        : [`${unchanged} attempts are unchanged since they`, 'them'];
    warn(`✓ ${subject} passed. To judge ${them} again: node kata test --no-cache\n`);
  }
  if (items.length + tests.length === 0) return unchanged > 0;

  // Jest's own coverage would be of the judge, not of the attempt.
  const { coverage = argv.collectCoverage, ...flags } = argv;
  const plan = { kata, tests, items: items.map((it) => ({ ...it, coverage })) };
  return runJest({ ...flags, collectCoverage: false }, plan);
}
