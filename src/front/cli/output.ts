import { createInterface } from 'node:readline';

export { warn } from '../../report/style';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Whether a person is there to press keys, at a terminal that can be drawn on. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

/** Gives `undefined` at Ctrl-C, Ctrl-D and the end of a pipe. */
export type Prompt = (question: string) => Promise<string | undefined>;

/** It asks on standard error, so that the output may go to a pager. Lines typed early are kept. */
export async function withQuestions<T>(talk: (ask: Prompt) => Promise<T>): Promise<T> {
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  reader.on('close', () => (isClosed = true));
  try {
    return await talk(async (question) => {
      reader.setPrompt(question);
      if (!isClosed) reader.prompt();
      return ((await lines.next()).value as string | undefined)?.trim();
    });
  } finally {
    reader.close();
  }
}

export async function askLine(question: string): Promise<string> {
  return (await withQuestions((ask) => ask(question))) ?? '';
}

/** Anything but a yes is a no. */
export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await askLine(`${question} [y/N] `));
}
