// The contract of `--json`: fields are added, never changed. The terminal shows the same words.
import type { SavedTryout } from '../app/one-input';
import { CAUSES } from '../app/slips';
import type { Judged, SolveSummary } from '../app/summary';
import { describeEnding } from '../engine/judge/protocol';
import type { Note, ProblemName, Result, Shown, Verdict } from '../engine/judge/result';
import { ANSWERS_DIFFER } from '../engine/spec/checkers';
import { NOT_IMPLEMENTED } from '../engine/spec/stub';
import { displayPath } from '../support/files';
import { bigO, className, hottestLine, measuredClass, stepRatio } from './growth';
import { noteText } from './notes';
import { repeatText, summaryText } from './practice';
import { slowDiff } from './slow';
import { repairJson } from './repair';
import { trapJson } from './traps';
import { codeFrame, commandLine, placeText } from './values';

/** Values are in LeetCode's notation. */
export interface TrialJson {
  input?: string;
  expected?: string;
  actual?: string;
  message?: string;
  /** `file:line:column` in the learner's own code. */
  location?: string;
  frame?: string;
  logs?: string;
}

export interface FailureJson extends TrialJson {
  case?: string;
  shrunkFrom?: number;
  /** The command that runs this input alone. */
  replay?: string;
}

/** Paths are shown relative to `root`. */
export function resultJson(result: Judged, root: string): object {
  const { problem, file, verdict, seed, cases, notes } = result;
  return {
    problem: problem.slug,
    file: displayPath(file, root),
    verdict,
    passed: cases.filter((it) => it.verdict === 'accepted').length,
    total: cases.length,
    furtherInputs: result.furtherInputs,
    seed,
    cases,
    failure: failureJson(result, root),
    notes: [
      ...notes.map((it) => ({
        kind: it.kind,
        text: noteText(it, result, root),
        ...detailsOf(it, root),
      })),
      ...(result.repeats ?? []).map((slip) => ({ kind: 'repeat', text: repeatText(slip) })),
    ],
    summary: result.summary && summaryJson(result.summary),
    growth: growthJson(result, root),
  };
}

function summaryJson(summary: SolveSummary): object {
  const { grade, dueAt, comesAs, own, best, followUp } = summary;
  return {
    grade,
    due: new Date(dueAt).toISOString(),
    comesAs,
    approach: own && { name: own.name, cost: own.cost },
    best: best && { name: best.name, cost: best.cost },
    followUp: followUp?.question,
    text: summaryText(summary),
  };
}

function detailsOf(note: Note, root: string): object | undefined {
  switch (note.kind) {
    case 'suspect':
      return repairJson(note, root);
    case 'trap':
      return trapJson(note, root);
    case 'rule':
      return { file: displayPath(note.location.file, root), line: note.location.line };
    case 'growth':
      return {
        class: note.scaling.measured && className(note.scaling.measured, note.scaling.isGrid),
      };
    case 'slow': {
      const { waste, file, line, input } = note;
      const diff = slowDiff(note, root);
      return { cause: CAUSES[waste.kind], file: displayPath(file, root), line, input, diff };
    }
  }
}

export function failureJson({ problem, failure }: Result, root: string): FailureJson | undefined {
  if (!failure) return undefined;
  const { case: name, shrunkFrom, replay } = failure;
  const trial = trialJson(problem, failure, root);
  return { case: name, ...trial, shrunkFrom, replay: replay && commandLine(replay) };
}

export function trialJson(problem: ProblemName, trial: Shown, root: string): TrialJson {
  const { texts, reason, location, source, logs } = trial;
  const place = location && placeText(location, root);
  if (reason?.kind === 'not-implemented') {
    return {
      message: `It still throws "${NOT_IMPLEMENTED}" at ${place}. Write your solution there.`,
    };
  }
  return {
    ...texts,
    message: reasonText(trial, problem),
    location: place,
    frame: location && source && codeFrame(source, location),
    logs,
  };
}

function reasonText({ reason, unloaded }: Shown, { number }: ProblemName): string | undefined {
  if (!reason) return undefined;
  switch (reason.kind) {
    case 'differs':
      return reason.complaint ?? ANSWERS_DIFFER;
    case 'unchecked':
      return 'The answers differ, but yours may be right too. Nothing can check it yet.';
    case 'syntax':
      return reason.message;
    case 'not-implemented':
    case 'no-attempt':
      return `There is no attempt yet. Start one: npm start ${number}`;
    default:
      if (!unloaded) return describeEnding(reason);
      return `${describeEnding(reason)} ${reason.kind === 'no-entry' ? whatWasFound(unloaded) : '(while loading the file)'}`;
  }
}

function whatWasFound({ isEmpty, declared }: NonNullable<Shown['unloaded']>): string {
  if (isEmpty) return 'The file is empty: is it saved?';
  if (declared.length === 0) return 'The file declares nothing at its top level.';
  return `Found: ${declared.join(', ')}. The entry must be a function or class of that exact name.`;
}

function growthJson({ growth, space }: Result, root: string): object | undefined {
  if (!growth) return undefined;
  const shown = <T extends { file: string }>(it: T): T => ({
    ...it,
    file: displayPath(it.file, root),
  });
  if (growth.kind === 'reach') return { ...growth, files: growth.files.map(shown) };
  const { target, expected, isGrid, lines } = growth;
  const hottest = hottestLine(growth);
  return {
    ...growth,
    source: undefined,
    basis: 'steps',
    target: bigO(target, isGrid),
    expected: expected && bigO(expected, isGrid),
    measured: measuredClass(growth),
    ratio: stepRatio(growth),
    space: space && {
      measured: space.measured && bigO(space.measured, space.isGrid),
      samples: space.samples,
    },
    hottest: hottest && shown(hottest),
    lines: lines.map(shown),
  };
}

/** What `kata run --json` prints. Without an attempt there is no `file`, `actual` or `verdict`. */
export interface RunJson extends TrialJson {
  file?: string;
  verdict?: Verdict;
  saved?: string;
}

export function runJson(tryout: SavedTryout, root: string): RunJson {
  const { problem, trial, verdict, file, savedIn } = tryout;
  return {
    ...trialJson(problem, trial, root),
    file: file && displayPath(file, root),
    verdict,
    saved: savedIn && displayPath(savedIn, root),
  };
}
