import type { Command } from 'commander';
import { lazy } from './shared';

export function addPracticeCommands(program: Command): void {
  program.commandsGroup('Practise:');

  program
    .command('start [problem...]')
    .description('make the attempt unless it exists, and show the statement (npm start)')
    .action(lazy(() => import('../commands/start')));
}
