// A result as the page shows it. All the words come from `report/`.
import { canReveal } from '../../app/kata';
import type { SavedTryout } from '../../app/one-input';
import type { Judged } from '../../app/summary';
import { breaksRule, type Scaling, type Shown, type Verdict } from '../../engine/judge/result';
import { reachFacts, scalingFacts } from '../../report/growth';
import { resultJson, runJson, type TrialJson } from '../../report/json';
import { picturesOf } from '../../report/pictures';
import { summaryText } from '../../report/practice';
import { PLAIN } from '../../report/style';
import { shortValue } from '../../report/values';
import {
  caseSummary,
  failureWords,
  isObvious,
  tryoutName,
  tryoutRemarks,
  verdictName,
} from '../../report/verdict';
import { displayPath } from '../../support/files';

/** Each is a name and its words. */
export type Pairs = [string, string][];

/** One input and what came of it. */
export interface TrialView extends Pick<TrialJson, 'input' | 'message' | 'logs'> {
  values: Pairs;
  /** Pictures in text, and the code around an error. */
  figures: string[];
  /** In the attempt's own file, as every line here is. */
  line?: number;
}

interface Headline {
  title: string;
  tone: 'right' | 'wrong' | 'unsure';
}

export type TryoutView = Headline & TrialView;

export interface NoteView {
  kind: string;
  text: string;
  /** The main one first. */
  lines: number[];
  diff?: string;
  /** As a link from the package's root. */
  lesson?: string;
}

export interface GrowthView extends Partial<Pick<Scaling, 'attempt' | 'reference' | 'lines'>> {
  title?: string;
  facts: Pairs;
}

export interface Report extends Headline {
  summary: string;
  failure?: TrialView;
  notes: NoteView[];
  canReveal: boolean;
  canMeasure: boolean;
  growth?: GrowthView;
  /** What follows an accepted run, and the answer to its question. Both are Markdown. */
  afterword?: { text: string; answer?: string };
}

/** A longer input is not offered for editing. */
const MAX_INPUT_TEXT = 2000;
const VALUE_WIDTH = 56;
const PICTURE_STYLE = { ...PLAIN, width: 72 };

type NoteJson = Omit<NoteView, 'lines'> & { file?: string; line?: number; lines?: number[] };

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
    afterword: summary && { text: summaryText(summary), answer: summary.followUp?.answer },
    canMeasure:
      (!failure || verdict === 'time-limit') &&
      !growth &&
      !notes.some(({ kind }) => kind === 'no-growth'),
    canReveal: canReveal(result),
    growth,
  };
}

/** A note on growth carries its measurements, so slow code has a plot without being asked. */
function growthView(result: Judged, root: string): GrowthView | undefined {
  const growth = result.growth ?? result.notes.find((it) => it.kind === 'growth')?.scaling;
  if (!growth) return undefined;
  if (growth.kind === 'reach') {
    const { title, rows } = reachFacts(growth, root);
    return { title, facts: rows };
  }
  return {
    facts: scalingFacts(growth, result.space).filter((row): row is [string, string] => !!row[1]),
    attempt: growth.attempt,
    reference: growth.reference,
    lines: growth.lines.filter(({ file }) => file === result.file),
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
    title: tryoutName(name),
    tone: toneOf(name),
    message: [view.message ?? [], remarks].flat().join(' '),
  };
}

function toneOf(verdict: Verdict): Headline['tone'] {
  if (verdict === 'accepted') return 'right';
  return verdict === 'unchecked' || verdict === 'not-started' ? 'unsure' : 'wrong';
}

export function trialView(
  trial: Shown,
  words: TrialJson & { case?: string },
  file?: string,
): TrialView {
  const { input, expected, actual: got, message, frame, logs } = words;
  const { location } = trial;
  const pictures = picturesOf(trial, PICTURE_STYLE).map((lines) => lines.join('\n'));
  return {
    input: input && input.length <= MAX_INPUT_TEXT ? input : undefined,
    values: Object.entries({ case: words.case, input, expected, got }).flatMap(([label, value]) =>
      value === undefined ? [] : [[label, shortValue(value, VALUE_WIDTH)] as [string, string]],
    ),
    figures: [...pictures, frame ?? ''].filter(Boolean),
    message: isObvious(trial) ? undefined : message,
    logs,
    line: location?.file === file ? location?.line : undefined,
  };
}
