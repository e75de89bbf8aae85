// Writes a draft's files.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { dump } from 'js-yaml';
import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import * as markdown from 'prettier/plugins/markdown';
import { format } from 'prettier/standalone';
import { renderStub } from '../../engine/spec/stub';
import type { Draft } from './draft';
import type { Example } from './examples';
import { CODE_MARK, type Line } from './text';

export interface Identity {
  number: number;
  title: string;
}

const SOLUTION_HEADER = `/* eslint @typescript-eslint/no-unused-vars: off -- delete this line once the body is written */

/**
 * Say the idea here, and then its time and space, as the other problems do.
 */`;

const MISTAKES = `import { mistakes } from 'interview-kata/spec';

export default mistakes([]);
`;

/** Prettier takes minutes over a huge run of prose, or overflows its stack. */
const MAX_PROSE = 20_000;

/** The folder appears whole or not at all. */
export async function writeDraft(folder: string, identity: Identity, draft: Draft): Promise<void> {
  const stub = renderStub(draft.signature);
  const exported = stub
    .replace(/^(?:\/\/.*\n)+\n/, '')
    .replace(/^(?=function |class )/gm, 'export ');
  const files = {
    'README.md': await formatted(readme(identity, draft), 'markdown'),
    'explanation.md': await formatted(explanation(identity, draft), 'markdown'),
    'spec.ts': await formatted(draft.specCode),
    'stub.ts': await formatted(stub),
    'solution1.ts': await formatted(`${SOLUTION_HEADER}\n${exported}`),
    'mistakes.ts': MISTAKES,
  };
  const staging = path.join(path.dirname(folder), `.new-${process.pid}`);
  const firstCreated = mkdirSync(staging, { recursive: true });
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(staging, name), text);
    renameSync(staging, folder);
  } catch (error) {
    rmSync(firstCreated ?? staging, { recursive: true, force: true });
    throw error;
  }
}

/** Babel's parser loads several times faster than TypeScript's, and prints the same. */
async function formatted(text: string, parser = 'babel-ts'): Promise<string> {
  if (parser === 'markdown' && text.length > MAX_PROSE) return text;
  const options = JSON.parse(readFileSync(path.join(packageRoot, '.prettierrc.json'), 'utf8'));
  return format(text, { ...options, parser, plugins: [babel, estree, markdown] });
}

export function readme({ number, title }: Identity, draft: Draft): string {
  const { statement, constraints, difficulty = 'medium' } = draft.page;
  const details = dump(
    { title, difficulty, topic: 'Other', lists: [], draft: true },
    { lineWidth: -1 },
  );
  return document([
    `---\n${details}---`,
    `# ${number}. ${escaped(title)}`,
    ...blocksOf(statement),
    ...section('Examples', draft.examples.flatMap(exampleBlocks)),
    ...section('Constraints', bullets(constraints.map(constraintText))),
  ]);
}

/** Empty hints, and the page's follow-ups. With none there is no heading, and verify asks for one. */
function explanation({ number, title }: Identity, { page }: Draft): string {
  const hints = [1, 2, 3].map((it) => `<details>\n<summary>Hint ${it}</summary>\n\n</details>`);
  return document([
    `# ${number}. ${escaped(title)}, explained`,
    ...section('Hints', hints),
    ...section('Follow-ups', bullets(page.followUps.map(escaped))),
  ]);
}

function exampleBlocks({ test, written }: Example): string[] {
  const { input, output, explanation } = written;
  // The problem's examples are those with these two labels, so one that is no test has others.
  const lines = test
    ? [`Input: ${test.input}`, `Output: ${test.output}`]
    : [`Unread input: ${input.join(' ')}`, `Unread output: ${output.join(' ')}`];
  // An explanation of many lines is a trace or a drawing, and its layout matters.
  const isTrace = explanation.length > 3;
  const prose = isTrace ? [codeBlock(explanation)] : explanation.map(escaped);
  return [codeBlock(lines.map((line) => line.trimEnd())), ...prose];
}

function constraintText(text: string): string {
  const isFormula = /[<>=≤≥]/.test(text) && !/[a-z] [a-z]+ [a-z]/i.test(text);
  return isFormula ? codeSpan(text) : escaped(text);
}

function bullets(items: string[]): string[] {
  return items.length > 0 ? [items.map((item) => `- ${item}`).join('\n')] : [];
}

function section(heading: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`## ${heading}`, ...blocks] : [];
}

function document(blocks: string[]): string {
  return `${blocks.join('\n\n')}\n`;
}

const BULLET = /^(?:[-*+] |[•·●▪] ?)/;
const MARKUP =
  /[\\`~|$]|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])|<(?=[a-z/!?])|&(?=#?\w+;)|(?<=\])[(:]/gi;

/** Text that Markdown will show as it is. */
function escaped(marked: string): string {
  return marked
    .trim()
    .split(CODE_MARK)
    .map((piece, index) => (index % 2 === 1 ? codeSpan(piece) : piece.replace(MARKUP, '\\$&')))
    .join('')
    .replace(/^[#>+=*-]/, '\\$&');
}

function codeSpan(text: string): string {
  if (text.trim() === '') return text;
  const ticks = ticksAround(text, 1);
  return text.includes('`') ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

function codeBlock(lines: string[]): string {
  const text = lines.join('\n');
  const fence = ticksAround(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function ticksAround(text: string, least: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** The statement's lines as paragraphs, lists and code blocks. */
function blocksOf(lines: Line[]): string[] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && continues(group.at(-1)!, line)) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => {
    if (group[0].kind === 'preformatted') return codeBlock(group.map(({ text }) => text));
    if (group[0].kind === 'heading') return `## ${escaped(group[0].marked)}`;
    return group
      .map(({ marked }) => marked.trim())
      .map((text) => (BULLET.test(text) ? `- ${escaped(text.replace(BULLET, ''))}` : escaped(text)))
      .join('\n');
  });
}

/** Blank lines come and go in copying, so the words alone say where a paragraph was wrapped. */
function continues(above: Line, line: Line): boolean {
  if (above.kind !== line.kind || line.kind === 'heading') return false;
  if (line.kind === 'preformatted') return true;
  if (BULLET.test(line.text.trim())) return BULLET.test(above.text.trim());
  return /[a-z,]$/.test(above.text.trimEnd()) && /^[a-z]/.test(line.text.trim());
}
