import type { Assessment } from '../feedback/assess';
import type { Failure, Result, Verdict } from '../judge/result';
import { ANSWERS_DIFFER } from '../spec/checkers';
import type { Spec } from '../spec/spec';
import { grouped, plural } from '../support/words';
import { renderGrowth } from './growth';
import { picturesOf } from './pictures/pictures';
import { fit, indent, paragraphs, printable, type Style, wrap } from './style';
import { logLines, valueRows } from './values';

export const VERDICT_NAMES: Record<Verdict, string> = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong answer',
  'runtime-error': 'Runtime error',
  'time-limit': 'Time limit',
  'memory-limit': 'Memory limit',
  'compile-error': 'Compile error',
  'not-started': 'Not started',
};

/** The report that `npm test`, `kata judge` and watch all print. */
export function renderVerdict(assessment: Assessment, style: Style): string {
  const { problem, spec, result } = assessment;
  const { colors } = style;
  const inner = { ...style, width: style.width - 2 };
  const name = VERDICT_NAMES[result.verdict];
  const mark = result.failure ? colors.red(`✗ ${name}`) : colors.green(`✓ ${name}`);
  const heading = `${colors.bold(mark)} · ${problem.heading} · ${result.file}`;

  const body = paragraphs([
    ...(result.failure ? failureParagraphs(spec, result.failure, inner) : []),
    result.growth ? renderGrowth(result.growth, inner) : [],
    ...result.notes.map((note) => wrap(colors.yellow(printable(note.text)), inner.width)),
    footer(result, inner),
  ]);
  return [heading, ...(body.length > 1 ? [''] : []), ...indent(body), ''].join('\n');
}

export function failureParagraphs(spec: Spec, failure: Failure, style: Style): string[][] {
  const { input, expected, actual, message, location, frame, logs } = failure;
  return [
    valueRows(
      [
        ['input', input],
        ['expected', expected],
        ['got', actual],
      ],
      style,
    ),
    ...picturesOf(spec, failure, style),
    message === ANSWERS_DIFFER ? [] : wrap(printable(message), style.width),
    location && frame
      ? [
          location,
          ...printable(frame)
            .split('\n')
            .map((line) => fit(line, style.width)),
        ]
      : [],
    logLines(logs, style),
  ];
}

function footer({ passed, total, cases, failure }: Result, { colors, width }: Style): string[] {
  const notRun = cases.filter(({ verdict }) => verdict === 'not-run').length;
  if (notRun === total) return [];
  if (!failure) return [colors.dim(`Passed ${total === 1 ? '' : 'all '}${plural(total, 'case')}.`)];

  const failed = cases.find(({ verdict }) => verdict !== 'accepted');
  const isNamed = failed?.kind === 'edge' || failed?.kind === 'large';
  const sentences = [
    `Passed ${grouped(passed)} of ${plural(total, 'case')}${notRun > 0 ? `; ${notRun} not run` : ''}.`,
    ...(isNamed && !failure.shrunkFrom ? [`This one is "${failure.case}".`] : []),
    ...(failure.shrunkFrom ? [`Shrunk from an input of size ${grouped(failure.shrunkFrom)}.`] : []),
  ];
  // A command is never wrapped, so that it can be copied.
  const replay = failure.replay ? [`Run this input alone: ${failure.replay}`] : [];
  return [...wrap(colors.dim(sentences.join(' ')), width), ...replay];
}
