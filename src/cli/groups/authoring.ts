import type { Command } from 'commander';
import { JSON_FLAG, lazy, SEED_FLAG } from './shared';

export function addAuthoringCommands(program: Command): void {
  program.commandsGroup('Add problems:');

  program
    .command('new [page]')
    .description('add a problem from a copied page (- reads standard input), or from a signature')
    .option('--number <n>', "the problem's number")
    .option('--slug <slug>', "the folder's name after the number, such as two-sum")
    .option('--title <title>', "the problem's title")
    .option('--signature <code>', 'the starter code: TypeScript, JavaScript with JSDoc, or Java')
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/new')));

  program
    .command('verify [problem...]')
    .description("prove that problems' tests are right and strong")
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(lazy(() => import('../commands/verify')));
}
