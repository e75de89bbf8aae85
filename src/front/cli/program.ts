// Every command and flag is declared here. The work is in `commands/`.
import { Command, CommanderError, Option } from 'commander';
import { coolDown } from '#bootstrap/judge-process';
import type { Kata } from '../../app/kata';
import { codeOf, errorText, messageOf } from '../../support/errors';
import { parseSeed } from './arguments';
import { printJson, warn } from './output';

const WRONG_CALL = 2;
const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;
const SEED_FLAG = ['--seed <n>', 'draw other random inputs', parseSeed] as const;
const TOPIC_FLAG = ['--topic <name>', 'only this topic'] as const;
const PATTERN_FLAG = ['--pattern <name>', 'only this pattern (see: learn)'] as const;
const DIFFICULTY_FLAG = ['--difficulty <level>', 'easy, medium or hard'] as const;
const NO_WATCH_FLAG = ['--no-watch', 'print and exit, even on a terminal'] as const;

/** The exit status, which is 0 if there is none. */
type Status = Promise<number | void>;
type Handler = (...args: unknown[]) => Promise<void>;

/** Commands load when called, so that none pays for another's libraries. */
function lazy(load: () => Promise<(...args: never[]) => Status>): Handler {
  return async (...args) => {
    // Until the command says otherwise: a run that is cut short must never look like a pass.
    process.exitCode = 1;
    process.exitCode = (await (await load())(...(args as never[]))) ?? 0;
  };
}

/** For a command that takes `Kata` first. It ends with a warning if the log could not be used. */
function withKata(load: () => Promise<(kata: Kata, ...args: never[]) => Status>): Handler {
  return lazy(async () => async (...args) => {
    const kata = new (await import('../../app/kata')).Kata();
    const status = await (await load())(kata, ...args);
    if (kata.logFault) warn(kata.logFault);
    return status;
  });
}

const program = new Command('node kata')
  .description('Offline coding-interview practice. Name a problem by number, slug or title.')
  .exitOverride()
  .enablePositionalOptions()
  .showHelpAfterError('(add --help for usage)');

program.commandsGroup('Every day:');

program
  .command('start [problem...]')
  .description('open a problem, or carry on where you were, and watch it (npm start)')
  .option(...NO_WATCH_FLAG)
  .action(withKata(async () => (await import('./commands/start')).start));

program
  .command('plan')
  .description("show today's work, and whether your study list fits before the interview")
  .option('--by <date>', "the interview's day, such as 2027-02-15, or none")
  .option('--minutes <n>', 'how long you practise each day (default: 60)')
  .option('--list <name>', 'the study list, from now on')
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/overview')).plan));

program
  .command('drill')
  .description('a few minutes of cards: recall an idea, name a pattern, break some code')
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/drill')).drill));

program
  .command('hint [problem...]')
  .description('reveal one more hint')
  .action(withKata(async () => (await import('./commands/help')).hint));

program
  .command('note [problem] [text...]')
  .description('add a line to your notes on a problem, or show them')
  .passThroughOptions()
  .action(withKata(async () => (await import('./commands/note')).note));

program.commandsGroup('Practise:');

program
  .command('web')
  .description('practise in your browser (npm run web)')
  .option('--port <n>', 'serve on this port')
  .option('--no-open', 'print the link, and open no browser')
  .option('--json', 'print the link as JSON, and open no browser')
  .action(withKata(async () => (await import('./commands/web')).web));

program
  .command('next')
  .description('open the first problem of the plan, with filters if you like')
  .option('--skip', 'put the open attempt aside until tomorrow')
  .option('--list <name>', 'take new problems from this list from now on, such as blind75 or all')
  .option(...TOPIC_FLAG)
  .option(...PATTERN_FLAG)
  .option(...DIFFICULTY_FLAG)
  .option(...NO_WATCH_FLAG)
  .action(withKata(async () => (await import('./commands/start')).next));

program
  .command('mock [action] [problem...]')
  .usage('[options] | submit [problem] | end | debrief')
  .description('begin a timed interview, or go back to it')
  .option('--minutes <n>', 'its length (default: 45)')
  .option('--problems <n>', 'how many problems it has (default: 2)')
  .option('--list <name>', 'draw them from this study list')
  .option(...TOPIC_FLAG)
  .option(...PATTERN_FLAG)
  .option(...DIFFICULTY_FLAG)
  .option('--answers', 'in the debrief, answer the follow-up questions too')
  .option(...NO_WATCH_FLAG)
  .action(withKata(async () => (await import('./commands/mock')).mock));

program
  .command('watch [problem] [file]')
  .description('judge on every save')
  .option(...SEED_FLAG)
  .action(withKata(async () => (await import('./commands/start')).watch));

program
  .command('explain [problem...]')
  .description('show the explanation and the reference solutions')
  .option('-y, --yes', 'do not ask first if the problem is unsolved')
  .action(withKata(async () => (await import('./commands/help')).explain));

program
  .command('learn [pattern...]')
  .description('list the patterns, or show one lesson with its problems')
  .action(withKata(async () => (await import('./commands/overview')).learn));

program
  .command('list')
  .description('show the problems, your progress and what is due')
  .option('--list <name>', 'only this study list, such as blind75 or hot100')
  .option(...TOPIC_FLAG)
  .option(...PATTERN_FLAG)
  .option(...DIFFICULTY_FLAG)
  .option('--status <status>', 'new, started, solved or due')
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/overview')).list));

program
  .command('reset [problem...]')
  .description('archive your attempt and restore the stub')
  .addOption(new Option('--list', 'show the archived attempts instead').conflicts('restore'))
  .option('--restore <n>', 'bring an archived attempt back instead')
  .action(withKata(async () => (await import('./commands/reset')).reset));

program
  .command('diff [problem...]')
  .description('show how your latest solution differs from the one before')
  .action(withKata(async () => (await import('./commands/reset')).diff));

program.commandsGroup('Test your code:');

program
  .command('test [arguments...]')
  .usage('[problem] [file] [--references] [--seed <n>] [--no-cache] [--coverage] [Jest flags]')
  .description('judge attempts under Jest (npm test)')
  .allowUnknownOption()
  .action(lazy(async () => (await import('./commands/test')).test));

program
  .command('judge <problem> [file]')
  .description("the same verdict as npm test, without Jest's start-up")
  .option('--reveal', 'show the small change that makes it pass, which counts as a hint')
  .option('--no-suspect', 'do not look for the faulty line')
  .option('--growth', 'measure how the cost rises with the input, beside the reference')
  .option('--types', "add the errors that LeetCode's compiler would raise")
  .option(...SEED_FLAG)
  .option(...JSON_FLAG)
  .action(lazy(async () => (await import('./commands/judge')).judge));

program
  .command('run <problem> [input] [file]')
  .description(
    "try one input (text, a file, or - for standard input) beside the reference's answer",
  )
  .option('--force', 'run an input that is outside the constraints')
  .option('--save', 'keep the input as a case for every later run')
  .addOption(
    new Option(
      '--invalid',
      'never generate this input again, on a problem that you added',
    ).conflicts('save'),
  )
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/run')).run));

program
  .command('trace <problem> [input] [file]')
  .description('watch your code run on one input, or on the last failure, or watch a scratch file')
  .option('--html [path]', 'write a page that draws every step, and open it')
  .option('--compare', 'go to the step where the run first goes wrong; it counts as a hint')
  .option('--solution <n>', 'trace a reference solution instead')
  .option('-y, --yes', 'with --solution: do not ask first if the problem is unsolved')
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/trace')).trace));

program
  .command('debug <problem> [input] [file]')
  .description('run one input, or the last failure, with no limits and with source maps')
  .action(withKata(async () => (await import('./commands/run')).debug));

program.commandsGroup('Add problems:');

program
  .command('new [page]')
  .description('add a problem from a copied page (- reads standard input), or from a signature')
  .option('--number <n>', "the problem's number")
  .option('--slug <slug>', "the folder's name after the number, such as two-sum")
  .option('--title <title>', "the problem's title")
  .option('--signature <code>', 'the starter code: TypeScript, JavaScript with JSDoc, or Java')
  .option(...JSON_FLAG)
  .action(lazy(async () => (await import('./commands/new')).newProblem));

program
  .command('verify [problem...]')
  .description("prove that problems' tests are right and strong")
  .option('--no-cache', 'verify again what is unchanged since it passed')
  .option(...SEED_FLAG)
  .option(...JSON_FLAG)
  .action(withKata(async () => (await import('./commands/verify')).verify));

program.commandsGroup('Set up:');

program
  .command('init [dir]')
  .description('set up a practice folder outside a checkout')
  .action(lazy(async () => (await import('./commands/setup')).init));

program
  .command('index')
  .description("write problems/README.md, the index by topic, and draw the problems' figures")
  .option('--check', 'write nothing, and fail if it is out of date')
  .action(withKata(async () => (await import('./commands/setup')).index));

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  if (process.argv.includes('--json')) printJson({ error: messageOf(error) });
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) warn(errorText(error));
  return WRONG_CALL;
}

// A reader such as `head` may leave early. The exit status must still be the verdict's.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

/** An input such as `-2.0, 3` is no flag. The notation ignores the space that tells Commander so. */
function asOperand(arg: string): string {
  return ['run', 'trace', 'debug'].includes(process.argv[2])
    ? arg.replace(/^(?=-[\d.])/, ' ')
    : arg;
}

program
  .parseAsync(process.argv.map(asOperand))
  .catch((error: unknown) => (process.exitCode = report(error)))
  .finally(coolDown);
