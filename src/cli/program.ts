import { Command } from 'commander';
import { addAuthoringCommands } from './groups/authoring';
import { addJudgingCommands } from './groups/judging';
import { addPracticeCommands } from './groups/practice';
import { addSetupCommands } from './groups/setup';

export function createProgram(): Command {
  const program = new Command('node kata')
    .description('Offline coding-interview practice. Name a problem by number, slug or title.')
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)');
  addPracticeCommands(program);
  addJudgingCommands(program);
  addAuthoringCommands(program);
  addSetupCommands(program);
  return program;
}
