import type { Command } from 'commander';
import { JSON_FLAG, lazy, SEED_FLAG } from './shared';

export function addAuthoringCommands(program: Command): void {
  program.commandsGroup('Add problems:');

  program
    .command('verify [problem...]')
    .description("prove that problems' tests are right and strong")
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/verify')));
}
