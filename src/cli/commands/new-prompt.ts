import { createInterface } from 'node:readline';
import type { Ask } from '../../importer/create';
import { UserError } from '../../support/errors';
import { warn } from '../output';

/** Lends `work` a way to ask questions on the terminal. */
export async function withPrompts<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // The iterator keeps lines that are typed ahead, and ends at Ctrl-C or Ctrl-D.
  const answers = terminal[Symbol.asyncIterator]();

  const ask: Ask = async (question, accept, suggestion) => {
    const label = question[0].toUpperCase() + question.slice(1);
    terminal.setPrompt(suggestion ? `${label} [${suggestion}]: ` : `${label}: `);
    for (;;) {
      terminal.prompt();
      const { done, value } = await answers.next();
      if (done) throw new UserError('\nCancelled. Nothing was written.');
      try {
        return accept(value.trim() || (suggestion ?? ''));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        warn(error.message);
      }
    }
  };
  try {
    return await work(ask);
  } finally {
    terminal.close();
  }
}
