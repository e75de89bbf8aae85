// A result as the page shows it. All the words come from `report/`.
import type { SavedTryout } from '../../app/one-input';
import type { Judged } from '../../app/summary';
import { breaksRule, type Shown, type Verdict } from '../../engine/judge/result';
import { reachFacts, scalingFacts } from '../../report/growth';
import { resultJson, runJson, type TrialJson } from '../../report/json';
import { picturesOf } from '../../report/pictures';
import { summaryText } from '../../report/practice';
import { PLAIN } from '../../report/style';
import { RIGHT_ON_INPUT } from '../../report/trace';
import { shortValue } from '../../report/values';
import {
  caseSummary,
  failureWords,
  tryoutRemarks,
  VERDICT_NAMES,
  verdictName,
} from '../../report/verdict';
import { displayPath } from '../../support/files';
import type {
  GrowthView,
  NoteView,
  Report,
  Tone,
  TrialView,
  TryoutView,
} from '../workbench/contract';

/** A longer input is not offered for editing. */
const MAX_INPUT_TEXT = 2000;
const VALUE_WIDTH = 56;
const PICTURE_STYLE = { ...PLAIN, width: 72 };

interface NoteJson extends Omit<NoteView, 'lines'> {
  file?: string;
  line?: number;
  lines?: number[];
}

/** Drops a last sentence that names a command, where the page has a button for the same thing. */
export function withoutCommand(text: string): string {
  return text.replace(
    /\. [^.]*(?:node kata (?:hint|judge|trace|plan|mock|list)|npm start)[^.]*$/,
    '.',
  );
}

export function reportOf(result: Judged, root: string): Report {
  const { failure, notes, verdict, summary } = result;
  const own = displayPath(result.file, root);
  const { notes: worded } = resultJson(result, root) as { notes: NoteJson[] };
  const growth = growthView(result, root);
  const words = failureWords(result, root);
  return {
    title: verdictName(result),
    tone: notes.some(breaksRule) ? 'unsure' : toneOf(verdict),
    summary: caseSummary(result),
    failure: failure && trialView(failure, words, result.file),
    notes: worded.map(({ kind, text, diff, lesson, file, line, lines = [] }) => ({
      kind,
      text: withoutCommand(text),
      diff,
      lesson,
      lines: file === own && line ? [...new Set([line, ...lines])] : [],
    })),
    afterword: summary && { markdown: summaryText(summary), answer: summary.followUp?.answer },
    canMeasure:
      (!failure || verdict === 'time-limit') &&
      !growth &&
      !notes.some(({ kind }) => kind === 'no-growth'),
    canReveal:
      notes.some((it) => (it.kind === 'slow' || it.kind === 'suspect') && !it.isRevealed) &&
      !notes.some(({ kind }) => kind === 'no-repair'),
    growth,
  };
}

/** A note on growth carries its measurements, so slow code has a plot without being asked. */
function growthView(result: Judged, root: string): GrowthView | undefined {
  const growth = result.growth ?? result.notes.find((it) => it.kind === 'growth')?.scaling;
  if (!growth) return undefined;
  if (growth.kind === 'reach') {
    const { title, rows } = reachFacts(growth, root);
    return { title, facts: rows, curves: [], lines: [] };
  }
  return {
    facts: scalingFacts(growth, result.space).filter((row): row is [string, string] => !!row[1]),
    curves: Object.entries({ yours: growth.attempt, reference: growth.reference }).map(
      ([name, samples]) => ({
        name,
        points: samples
          .filter(({ n, steps }) => n > 0 && steps > 0)
          .map(({ n, steps }) => [n, steps]),
      }),
    ),
    lines: growth.lines
      .filter(({ file }) => file === result.file)
      .map(({ line, steps }) => ({ line, steps })),
  };
}

export function tryoutView(tryout: SavedTryout, root: string): TryoutView {
  const { trial, file, verdict } = tryout;
  const words = runJson(tryout, root);
  const view = trialView(trial, words, file);
  // With no file, the attempt is still the stub, and the advice to start one is for the terminal.
  const remarks = file ? tryoutRemarks(words, tryout) : [];
  const name = file ? (verdict ?? 'unchecked') : 'not-started';
  return {
    ...view,
    title: name === 'accepted' ? RIGHT_ON_INPUT : VERDICT_NAMES[name],
    tone: toneOf(name),
    message: [view.message ?? [], remarks].flat().join(' '),
  };
}

function toneOf(verdict: Verdict): Tone {
  if (verdict === 'accepted') return 'right';
  return verdict === 'unchecked' || verdict === 'not-started' ? 'unsure' : 'wrong';
}

export function trialView(
  trial: Shown,
  words: TrialJson & { case?: string },
  file?: string,
): TrialView {
  const { input, expected, actual: got, message, frame, logs } = words;
  const { reason, location } = trial;
  return {
    input: input && input.length <= MAX_INPUT_TEXT ? input : undefined,
    values: Object.entries({ case: words.case, input, expected, got }).flatMap(([label, value]) =>
      value === undefined ? [] : [[label, shortValue(value, VALUE_WIDTH)] as [string, string]],
    ),
    pictures: picturesOf(trial, PICTURE_STYLE)
      .map((lines) => lines.join('\n'))
      .filter(Boolean),
    message: reason?.kind === 'differs' && !reason.complaint ? undefined : message,
    frame,
    logs,
    line: location?.file === file ? location?.line : undefined,
  };
}
