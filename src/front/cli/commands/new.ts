import { createReadStream, existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import {
  type Ask,
  type Created,
  createProblem,
  type NewProblem,
} from '../../../authoring/importer/create';
import { refuseLargePage } from '../../../authoring/importer/text';
import { Kata } from '../../../app/kata';
import { indent, printable, styleFor, wrap } from '../../../report/style';
import { decodeText } from '../../../support/decode';
import { UserError } from '../../../support/errors';
import { callerFolder } from '../../../support/files';
import { plural } from '../../../support/words';
import { print, printJson, type Prompt, warn, withQuestions } from '../output';

const STDIN = 0;

export async function newProblem(
  source: string | undefined,
  { json, ...given }: Omit<NewProblem, 'page'> & { json?: boolean },
): Promise<number> {
  const kata = new Kata();
  const request = { ...given, page: source === undefined ? undefined : await readPage(source) };
  const created =
    isatty(STDIN) && process.stdout.isTTY && !json
      ? await withQuestions((prompt) => createProblem(request, kata, untilAccepted(prompt)))
      : await createProblem(request, kata);

  const folder = kata.show(created.folder);
  if (json) printJson({ folder, examples: created.examples, warnings: created.warnings });
  else print(render(created, folder));
  return 0;
}

async function readPage(source: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source === '-' ? standardInput() : fileAt(source)) {
    refuseLargePage((size += chunk.length));
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.trim() === '')
    throw new UserError("The page is empty. Paste the problem's text into it.");
  if (isText(text)) return text;
  throw new UserError('The page is not text. Save it as plain text, HTML or Markdown.');
}

/** A stray control character is harmless, but an image or a Word file is full of them. */
function isText(text: string): boolean {
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls <= text.length / 20 && !/^(?:%PDF|\{\\rtf)/.test(text);
}

function standardInput(): AsyncIterable<Buffer> {
  if (!isatty(STDIN)) return process.stdin;
  warn(
    `Paste the page, then press Enter and ${process.platform === 'win32' ? 'Ctrl-Z' : 'Ctrl-D'}.`,
  );
  // Not `process.stdin`, which could ask no questions once it had ended.
  return createReadStream('', { fd: STDIN, autoClose: false });
}

function fileAt(name: string): AsyncIterable<Buffer> {
  const file = path.resolve(callerFolder(), name);
  if (existsSync(file) && !statSync(file).isDirectory()) return createReadStream(file);
  const fix = /^https?:/.test(name)
    ? 'Nothing is downloaded: copy the page into a file, and name that.'
    : 'Name a file that holds the page, or - for standard input.';
  throw new UserError(`There is no file at ${name}. ${fix}`);
}

function render({ number, examples, warnings }: Created, folder: string): string {
  const { colors, width } = styleFor(process.stdout);
  const warningLines = warnings.flatMap((warning) =>
    wrap(printable(warning), width - 4).map(
      (line, index) => `${index === 0 ? colors.yellow('!') : ' '} ${line}`,
    ),
  );
  return [
    `${colors.green('✓')} Wrote ${folder}, a draft with ${plural(examples, 'example')}.`,
    ...(warnings.length > 0 ? ['', ...indent(warningLines)] : []),
    '',
    `Practise it now:  npm start ${number}`,
    'For random and large cases, put a solution that you trust in its solution1.ts.',
  ].join('\n');
}

function untilAccepted(prompt: Prompt): Ask {
  return async (question, accept, suggestion = '') => {
    const label = question[0].toUpperCase() + question.slice(1);
    for (;;) {
      const answer = await prompt(suggestion ? `${label} [${suggestion}]: ` : `${label}: `);
      if (answer === undefined) throw new UserError('\nCancelled. Nothing was written.');
      try {
        return accept(answer || suggestion);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        warn(error.message);
      }
    }
  };
}
