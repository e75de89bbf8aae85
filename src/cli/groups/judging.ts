import type { Command } from 'commander';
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
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/judge')));
}
