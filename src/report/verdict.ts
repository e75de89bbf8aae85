import type { SavedTryout } from '../app/one-input';
import {
  breaksRule,
  type Note,
  type ProblemName,
  type Result,
  type Shown,
  type Verdict,
} from '../engine/judge/result';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import { renderGrowth } from './growth';
import { failureJson, runJson, type RunJson, trialJson, type TrialJson } from './json';
import { noteText } from './notes';
import { picturesOf } from './pictures';
import { slowLines } from './slow';
import { fit, indent, inset, joined, paragraphs, printable, type Style, wrap } from './style';
import { trapLines } from './traps';
import { repairLines } from './repair';
import { commandLine, logLines, valueRows } from './values';

export const VERDICT_NAMES: Record<Verdict, string> = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong answer',
  'runtime-error': 'Runtime error',
  'time-limit': 'Time limit',
  'memory-limit': 'Memory limit',
  'compile-error': 'Compile error',
  unchecked: 'Unchecked',
  'not-started': 'Not started',
};

/** A broken rule does not change the verdict, as on LeetCode, but it must not be missed. */
export function verdictName({ verdict, notes }: Result): string {
  return VERDICT_NAMES[verdict] + (notes.some(breaksRule) ? ', but a rule is not met' : '');
}

/** The report that `npm test`, `kata judge` and watch all print. Paths are relative to `root`. */
export function renderVerdict(result: Result, root: string, style: Style): string {
  return REPORT_PARTS.map((render) => render(result, root, style)).join('');
}

/** In the order in which they become known, so that each can be printed at once. */
export const REPORT_PARTS = [renderHeading, renderFailure, renderExplanations];

export function renderHeading(result: Result, root: string, { colors }: Style): string {
  const mark = marked(VERDICT_NAMES[result.verdict], result.verdict, colors);
  return `${colors.bold(mark)} · ${result.problem.heading} · ${displayPath(result.file, root)}\n`;
}

/** One input cannot show that code is accepted. */
export function tryoutName(verdict: Verdict): string {
  return verdict === 'accepted' ? 'Right on this input' : VERDICT_NAMES[verdict];
}

export function marked(name: string, verdict: Verdict, colors: Style['colors']): string {
  if (verdict === 'accepted') return colors.green(`✓ ${name}`);
  return verdict === 'unchecked' ? colors.yellow(`? ${name}`) : colors.red(`✗ ${name}`);
}

function renderFailure(result: Result, root: string, style: Style): string {
  const { failure } = result;
  if (!failure) return '';
  const words = failureWords(result, root);
  return block(['', ...paragraphs(trialParagraphs(failure, words, inset(style), false))]);
}

export function failureWords(result: Result, root: string): TrialJson & { case?: string } {
  const { failure, cases } = result;
  // Any other case is named after its input, and a shrunk input is no longer that case.
  const isNamed = cases.some(
    ({ name, kind }) => name === failure?.case && (kind === 'edge' || kind === 'large'),
  );
  return { ...failureJson(result, root), case: isNamed ? failure?.case : undefined };
}

function renderExplanations(result: Result, root: string, outer: Style): string {
  const { notes, failure } = result;
  const style = inset(outer);
  const body = paragraphs([
    notes.some(breaksRule)
      ? [style.colors.bold(style.colors.yellow(`${verdictName(result)}.`))]
      : [],
    renderGrowth(result, root, style),
    ...notes.map((note) => noteLines(note, result, root, style)),
    footer(result, style),
  ]);
  return block(body.length > (failure ? 0 : 1) ? ['', ...body] : body);
}

function block(lines: string[]): string {
  return indent(lines)
    .map((line) => `${line}\n`)
    .join('');
}

export function noteLines(note: Note, result: Result, root: string, style: Style): string[] {
  if (note.kind === 'suspect') return repairLines(note, result, root, style);
  if (note.kind === 'trap') return trapLines(note, result, root, style);
  if (note.kind === 'slow') return slowLines(note, result, root, style);
  const isFriendly = note.kind === 'faster-exists' || (note.kind === 'space' && note.isFollowUp);
  const paint = isFriendly ? style.colors.cyan : style.colors.yellow;
  // An indented line is code or a command, which must stay whole so that it can be copied.
  return printable(noteText(note, result, root))
    .split('\n')
    .flatMap((line) => (line.startsWith('  ') ? line : wrap(paint(line), style.width)));
}

export function trialLines(
  problem: ProblemName,
  trial: Shown,
  root: string,
  style: Style,
): string[] {
  return paragraphs(trialParagraphs(trial, trialJson(problem, trial, root), style));
}

/** Where two answers simply differ, they say so themselves. */
export function isObvious({ reason }: Shown): boolean {
  return reason?.kind === 'differs' && !reason.complaint;
}

/** `words` are the trial's own, from `trialJson`. */
export function trialParagraphs(
  trial: Shown,
  words: TrialJson & { case?: string },
  style: Style,
  isOneInput = true,
): string[][] {
  const { input, expected, actual, message, location, frame, logs } = words;
  const frameLines = printable(frame ?? '').split('\n');
  return [
    valueRows(Object.entries({ case: words.case, input, expected, got: actual }), style),
    ...picturesOf(trial, style),
    isObvious(trial) || message === undefined ? [] : wrap(printable(message), style.width),
    location && frame ? [location, ...frameLines.map((line) => fit(line, style.width))] : [],
    logLines(logs, style, isOneInput),
  ];
}

function firstFailed({ cases }: Result): Result['cases'][number] | undefined {
  return cases.find(({ verdict }) => verdict !== 'accepted' && verdict !== 'unchecked');
}

/** By the kind of the first case that failed. */
const REACH: Record<string, string> = {
  example: 'It fails an example.',
  large: 'It passes the small cases, but not the large ones.',
};

/** How far the attempt got. It is empty where no case was run, or none could be checked. */
export function caseSummary(result: Result): string {
  const { cases, failure, furtherInputs } = result;
  if (cases.every(({ verdict }) => verdict === 'not-run')) return '';
  if (!failure) {
    const total = cases.length;
    const further = furtherInputs ? `, and ${plural(furtherInputs, 'further input')}` : '';
    return `Passed ${total === 1 ? '' : 'all '}${plural(total, 'case')}${further}.`;
  }
  if (failure.reason.kind === 'unchecked') return '';

  // No count of cases: a run stops soon after it fails, so the count can fall after a right fix.
  const reach =
    REACH[firstFailed(result)?.kind ?? ''] ?? 'It passes the examples, but not every other case.';
  // A lone number has the size 1 however large it is.
  const { shrunkFrom = 0 } = failure;
  return shrunkFrom > 1 ? `${reach} Shrunk from an input of size ${grouped(shrunkFrom)}.` : reach;
}

function footer(result: Result, { colors, width }: Style): string[] {
  const { failure, notes } = result;
  const summary = caseSummary(result);
  if (!summary) return [];
  if (!failure) return [colors.dim(summary)];
  // A command is never wrapped, so that it can be copied.
  const replay = failure.replay ? [`Run this input alone: ${commandLine(failure.replay)}`] : [];
  // A suspect line has this advice under it already, and a large case is too long to watch.
  const [, number, , ...file] = failure.replay ?? [];
  const isWorthWatching =
    number &&
    (firstFailed(result)?.kind !== 'large' || failure.shrunkFrom) &&
    !notes.some(({ kind }) => kind === 'suspect' || kind === 'slow');
  const watch = isWorthWatching ? [`Watch it run: ${commandLine(['trace', number, ...file])}`] : [];
  return [...wrap(colors.dim(summary), width), ...watch, ...replay];
}

export function tryoutRemarks(
  { expected, file, saved }: RunJson,
  { problem, isAnswerHidden }: SavedTryout,
): string[] {
  const noAnswer = isAnswerHidden
    ? 'In an interview, you check the answer yourself.'
    : 'No reference has an answer for this input.';
  return [
    expected === undefined ? noAnswer : [],
    file ? [] : `You have no solution to run yet. Start one: npm start ${problem.number}`,
    saved ? `Saved in ${saved}, for every later run.` : [],
  ].flat();
}

/** The report of `kata run`. */
export function renderTryout(tryout: SavedTryout, root: string, style: Style): string {
  const { problem, trial } = tryout;
  const words = runJson(tryout, root);
  const { verdict, file } = words;
  const mark = verdict && marked(tryoutName(verdict), verdict, style.colors);
  const body = paragraphs([
    ...trialParagraphs(trial, words, inset(style)),
    ...tryoutRemarks(words, tryout).map((remark) => [remark]),
  ]);
  return `${joined([mark, problem.heading, file], ' · ')}\n\n${block(body)}`;
}
