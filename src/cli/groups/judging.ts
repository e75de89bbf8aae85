import type { Command } from 'commander';
import { withHeadStart } from '../../judge/child-process';
import { JSON_FLAG, lazy, SEED_FLAG } from './shared';

export function addJudgingCommands(program: Command): void {
  program.commandsGroup('Test your code:');

  program
    .command('test [arguments...]')
    .usage('[problem] [file] [--references] [--seed <n>] [Jest flags]')
    .description('judge attempts under Jest (npm test)')
    .allowUnknownOption()
    .action(lazy(() => import('../commands/test')));

  program
    .command('judge <problem> [file]')
    .description("the same verdict as npm test, without Jest's start-up")
    .option('--growth', 'measure how the cost rises with the input, beside the reference')
    .option('--types', "add the errors that LeetCode's compiler would raise")
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action((...args) => withHeadStart(() => lazy(() => import('../commands/judge'))(...args)));

  program
    .command('run <problem> <input> [file]')
    .description(
      "try one input (text, a file, or - for standard input) beside the reference's answer",
    )
    .option('--force', 'run an input that is outside the constraints')
    .option('--save', 'keep the input as a case for every later run')
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/run')));

  program
    .command('debug <problem> [input] [file]')
    .description('run one input, or the last failure, with no limits and with source maps')
    .action(lazy(() => import('../commands/debug')));
}
