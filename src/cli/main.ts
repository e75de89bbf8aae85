import { CommanderError } from 'commander';
import { codeOf, messageOf, UserError } from '../support/errors';
import { printJson } from './output';
import { createProgram } from './program';

const WRONG_CALL = 2;

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  if (process.argv.includes('--json')) printJson({ error: messageOf(error) });
  // Commander has printed its own.
  if (error instanceof CommanderError) return WRONG_CALL;

  if (error instanceof UserError) {
    process.stderr.write(`${error.message}\n`);
  } else if ((error as NodeJS.ErrnoException).syscall) {
    process.stderr.write(
      `${messageOf(error)}\nCheck the path, its permissions and the free space.\n`,
    );
  } else {
    process.stderr.write(`This is a bug in interview-kata:\n${(error as Error).stack ?? error}\n`);
  }
  return WRONG_CALL;
}

// A reader such as `head` may leave early. The exit status must still be the verdict's.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

// Until a command says otherwise: a run that is cut short must never look like a pass.
process.exitCode = 1;
createProgram()
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = report(error)));
