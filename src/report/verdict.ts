import {
  breaksRule,
  type Note,
  type Result,
  type Trial,
  type Verdict,
} from '../engine/judge/result';
import type { LoadedProblem } from '../engine/library/load';
import type { Spec } from '../engine/spec/spec';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import { renderGrowth } from './growth';
import { failureJson, type RunJson, type TrialJson } from './json';
import { noteText } from './notes';
import { picturesOf } from './pictures';
import { fit, indent, paragraphs, printable, type Style, wrap } from './style';
import { suspectLines } from './suspect';
import { commandLine, logLines, valueRows } from './values';

export const VERDICT_NAMES: Record<Verdict, string> = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong answer',
  'runtime-error': 'Runtime error',
  'time-limit': 'Time limit',
  'memory-limit': 'Memory limit',
  'compile-error': 'Compile error',
  'not-started': 'Not started',
};

/** A broken rule does not change the verdict, as on LeetCode, but it must not be missed. */
export function verdictName({ verdict, notes }: Result): string {
  return VERDICT_NAMES[verdict] + (notes.some(breaksRule) ? ', but a rule is not met' : '');
}

/** The report that `npm test`, `kata judge` and watch all print. Paths are relative to `root`. */
export function renderVerdict(result: Result, root: string, style: Style): string {
  const { suite, failure, notes } = result;
  const { colors } = style;
  const inner = { ...style, width: style.width - 2 };
  const name = verdictName(result);
  const passing = notes.some(breaksRule) ? colors.yellow : colors.green;
  const mark = failure ? colors.red(`✗ ${name}`) : passing(`✓ ${name}`);
  const heading = `${colors.bold(mark)} · ${suite.problem.heading} · ${displayPath(result.file, root)}`;

  const body = paragraphs([
    ...(failure ? trialParagraphs(suite.spec, failure, failureJson(result, root)!, inner) : []),
    renderGrowth(result, root, inner),
    ...notes.map((note) => noteLines(note, result, root, inner)),
    footer(result, inner),
  ]);
  return [heading, ...(body.length > 1 ? [''] : []), ...indent(body), ''].join('\n');
}

export function noteLines(note: Note, result: Result, root: string, style: Style): string[] {
  if (note.kind === 'suspect') return suspectLines(note, result, root, style);
  const isFriendly = note.kind === 'faster-exists' || (note.kind === 'space' && note.isFollowUp);
  const paint = isFriendly ? style.colors.cyan : style.colors.yellow;
  return wrap(paint(printable(noteText(note, result, root))), style.width);
}

/** `words` are the trial's own, from `trialJson`. */
export function trialParagraphs(
  spec: Spec,
  trial: Trial,
  words: TrialJson,
  style: Style,
): string[][] {
  const { input, expected, actual, message, location, frame, logs } = words;
  const isObvious = trial.reason?.kind === 'differs' && !trial.reason.complaint;
  return [
    valueRows(
      [
        ['input', input],
        ['expected', expected],
        ['got', actual],
      ],
      style,
    ),
    ...picturesOf(spec, trial, style),
    isObvious || message === undefined ? [] : wrap(printable(message), style.width),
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

function footer(
  { suite, runs, failure, furtherInputs, notes }: Result,
  { colors, width }: Style,
): string[] {
  if (runs.length === 0) return [];
  const total = suite.cases.length;
  const notRun = total - runs.length;
  const passed = runs.filter(({ verdict }) => verdict === 'accepted').length;
  if (!failure) {
    const further = furtherInputs ? `, and ${plural(furtherInputs, 'further input')}` : '';
    return [colors.dim(`Passed ${total === 1 ? '' : 'all '}${plural(total, 'case')}${further}.`)];
  }

  const failed = runs.find(({ verdict }) => verdict !== 'accepted')?.testCase;
  const isNamed = failed?.kind === 'edge' || failed?.kind === 'large';
  const sentences = [
    `Passed ${grouped(passed)} of ${plural(total, 'case')}${notRun > 0 ? `; ${notRun} not run` : ''}.`,
    ...(isNamed && !failure.shrunkFrom ? [`This one is "${failure.case}".`] : []),
    // A lone number has the size 1 however large it is.
    ...(failure.shrunkFrom && failure.shrunkFrom > 1
      ? [`Shrunk from an input of size ${grouped(failure.shrunkFrom)}.`]
      : []),
  ];
  // A command is never wrapped, so that it can be copied.
  const replay = failure.replay ? [`Run this input alone: ${commandLine(failure.replay)}`] : [];
  // A suspect line has this advice under it already, and a large case is too long to watch.
  const [, number, , ...file] = failure.replay ?? [];
  const isWorthWatching =
    number &&
    (failed?.kind !== 'large' || failure.shrunkFrom) &&
    !notes.some(({ kind }) => kind === 'suspect');
  const watch = isWorthWatching ? [`Watch it run: ${commandLine(['trace', number, ...file])}`] : [];
  return [...wrap(colors.dim(sentences.join(' ')), width), ...watch, ...replay];
}

/** The report of `kata run`. */
export function renderTryout(
  { problem, spec }: LoadedProblem,
  trial: Trial,
  words: RunJson,
  style: Style,
): string {
  const { colors } = style;
  const { verdict, file, expected, saved } = words;
  const mark =
    verdict === 'accepted'
      ? colors.green('✓ Right on this input')
      : verdict && colors.red(`✗ ${VERDICT_NAMES[verdict]}`);
  const body = paragraphs([
    ...trialParagraphs(spec, trial, words, { ...style, width: style.width - 2 }),
    expected === undefined ? ['No reference has an answer for this input.'] : [],
    file ? [] : [`You have no solution to run yet. Start one: npm start ${problem.number}`],
    saved ? [`Saved in ${saved}, for every later run.`] : [],
  ]);
  return [[mark, problem.heading, file].filter(Boolean).join(' · '), '', ...indent(body), ''].join(
    '\n',
  );
}
