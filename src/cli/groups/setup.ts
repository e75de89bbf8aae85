import type { Command } from 'commander';
import { lazy } from './shared';

export function addSetupCommands(program: Command): void {
  program.commandsGroup('Set up:');

  program
    .command('init [dir]')
    .description('set up a practice folder outside a checkout')
    .action(lazy(() => import('../commands/init')));

  program
    .command('index')
    .description('write problems/README.md, the index by topic')
    .option('--check', 'write nothing, and fail if it is out of date')
    .action(lazy(() => import('../commands/index-page')));
}
