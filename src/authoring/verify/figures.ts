// Figures in statements and explanations are drawn from an input's data, never by hand.
import type { Problem } from '../../engine/library/problem';
import { figureOf } from '../../engine/live/shaped';
import { exampleTexts, parseExample } from '../../engine/spec/examples';
import { NotationError } from '../../engine/spec/notation';
import type { Spec } from '../../engine/spec/spec';
import { arrange } from '../../report/drawings';
import { PLAIN } from '../../report/style';
import { readText } from '../../support/decode';
import { isFile } from '../../support/files';

const MARKER = /^<!-- figure(?:: (.*))? -->\n(?:\n```text figure\n[^]*?^```\n)?/gm;
/** Fits a terminal of 80 columns, with the indent that a code block gets there. */
const STYLE = { ...PLAIN, width: 74 };

export function pagesWithFigures(problem: Problem): { name: string; text: string }[] {
  return ['README.md', 'explanation.md']
    .filter((name) => isFile(problem.file(name)))
    .map((name) => ({ name, text: readText(problem.file(name)) }))
    .filter(({ text }) => text.search(MARKER) >= 0);
}

/**
 * Draws the block under each `<!-- figure: an input -->`. A marker with no input stands for the
 * example above it, with its answer. Throws `NotationError`.
 */
export function withFigures(markdown: string, spec: Spec): string {
  return markdown.replace(MARKER, (whole: string, typed: string | undefined, at: number) => {
    const example = exampleTexts(markdown.slice(0, at)).at(-1);
    if (!typed && !example)
      throw new NotationError('A figure needs an input, or an example above it.');
    const { input, output } = typed
      ? { input: spec.parse(typed), output: undefined }
      : parseExample(spec, example!);
    const values = input as Record<string, unknown>;
    const figures = [
      ...Object.entries(spec.params ?? {}).map(([name, shape]) =>
        figureOf(values[name], shape, { name, input: values }),
      ),
      spec.returns && figureOf(output, spec.returns, { name: 'output', input: values }),
    ];
    const lines = arrange(
      figures.filter((it) => it !== undefined),
      STYLE,
    );
    if (lines.length === 0)
      throw new NotationError(`Nothing in ${spec.format(input)} can be drawn.`);
    return [
      whole.split('\n')[0],
      '',
      '```text figure',
      ...lines.map((it) => it.trimEnd()),
      '```',
      '',
    ].join('\n');
  });
}
