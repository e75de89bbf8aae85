import { dump } from 'js-yaml';
import type { Difficulty } from '../../library/front-matter';
import { formatValue } from '../../spec/notation';
import type { Draft } from './draft';
import type { Identity } from './identity';
import { blocksOf, codeBlock, codeSpan, escaped } from './markdown-text';
import type { Example } from './model';

const MAX_PROSE = 10_000;

export function readme({ number, title }: Identity, difficulty: Difficulty, draft: Draft): string {
  const { statement, constraints } = draft.page;
  const details = dump(
    { title, difficulty, topic: 'Other', lists: [], draft: true },
    { lineWidth: -1 },
  );
  return document([
    `---\n${details}---`,
    `# ${number}. ${escaped(title)}`,
    ...unlessHuge(
      statement.map(({ text }) => text),
      () => blocksOf(statement),
    ),
    ...section('Examples', draft.examples.flatMap(exampleBlocks)),
    ...section(
      'Constraints',
      unlessHuge(constraints, () => bullets(constraints.map(constraintText))),
    ),
  ]);
}

/** The parts that `kata verify` asks for, left empty. */
export function explanation({ number, title }: Identity, { page }: Draft): string {
  const hints = [1, 2, 3].map((it) => `<details>\n<summary>Hint ${it}</summary>\n\n</details>`);
  return document([
    `# ${number}. ${escaped(title)}, explained`,
    ...section('Hints', hints),
    '## Follow-ups',
    ...unlessHuge(page.followUps, () => bullets(page.followUps.map(escaped))),
  ]);
}

function exampleBlocks({ test, written, explanation }: Example): string[] {
  const [input, output] = test
    ? [inputText(test.input), formatValue(test.output)]
    : [written.input.join('\n'), written.output.join('\n')];
  const lines = [`Input: ${input}`, `Output: ${output}`].map((line) => line.trimEnd());
  // An explanation of many lines is a trace or a drawing, and its layout matters.
  const isTrace = explanation.length > 3;
  const prose = isTrace
    ? [codeBlock(explanation)]
    : unlessHuge(explanation, () => explanation.map(escaped));
  return [codeBlock(lines), ...prose];
}

function inputText(input: NonNullable<Example['test']>['input']): string {
  if (!Array.isArray(input)) {
    return Object.entries(input)
      .map(([name, value]) => `${name} = ${formatValue(value)}`)
      .join(', ');
  }
  return [input.map(([name]) => name), input.map((call) => call.slice(1))]
    .map(formatValue)
    .join(' ');
}

function constraintText(text: string): string {
  const isFormula = /[<>=≤≥]/.test(text) && !/[a-z] [a-z]+ [a-z]/i.test(text);
  return isFormula ? codeSpan(text) : escaped(text);
}

/** Prettier takes minutes over a huge run of prose, or overflows its stack. It skips a code block. */
function unlessHuge(lines: string[], blocks: () => string[]): string[] {
  return lines.join('\n').length > MAX_PROSE ? [codeBlock(lines)] : blocks();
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
