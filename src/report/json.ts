// The contract of `--json`: fields are added, never changed. The terminal shows the same words.
import type { Program } from '../engine/compile/compile';
import type { Tryout } from '../engine/judge/try-input';
import { describeEnding } from '../engine/judge/protocol';
import type {
  CaseKind,
  Note,
  Reach,
  Reason,
  Result,
  Scaling,
  Space,
  Trial,
  Verdict,
} from '../engine/judge/result';
import type { LoadedProblem } from '../engine/library/load';
import { ANSWERS_DIFFER } from '../engine/spec/checkers';
import { formatAnswer } from '../engine/spec/spec';
import { NOT_IMPLEMENTED } from '../engine/spec/stub';
import { displayPath } from '../support/files';
import { declaredNames, languageOf, parse } from '../engine/syntax/parse';
import { bigO, measuredClass } from './growth';
import { noteText } from './notes';
import { revealedDiff } from './suspect';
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

export interface CaseJson {
  name: string;
  kind: CaseKind;
  verdict: Verdict | 'not-run';
}

/** Paths are shown relative to `root`. */
export function resultJson(result: Result, root: string): object {
  const { suite, file, verdict, runs, notes, growth, space } = result;
  return {
    problem: suite.problem.slug,
    file: displayPath(file, root),
    verdict,
    passed: runs.filter((run) => run.verdict === 'accepted').length,
    total: suite.cases.length,
    furtherInputs: result.furtherInputs,
    seed: suite.seed,
    cases: casesJson(result),
    failure: failureJson(result, root),
    notes: notes.map((note) => ({
      kind: note.kind,
      text: noteText(note, result, root),
      ...placeOf(note, root),
      diff: note.kind === 'suspect' ? revealedDiff(note, root) : undefined,
    })),
    growth: growth && growthJson(growth, root, space),
  };
}

function placeOf(note: Note, root: string): { file?: string; line?: number } {
  if (note.kind === 'suspect') return { file: displayPath(note.file, root), line: note.line };
  if (note.kind !== 'rule') return {};
  return { file: displayPath(note.location.file, root), line: note.location.line };
}

export function casesJson({ suite, runs }: Result): CaseJson[] {
  return suite.cases.map(({ name, kind }, index) => ({
    name,
    kind,
    verdict: runs[index]?.verdict ?? 'not-run',
  }));
}

export function failureJson(
  { suite, failure, program }: Result,
  root: string,
): FailureJson | undefined {
  if (!failure) return undefined;
  const { case: name, shrunkFrom, replay } = failure;
  const unloaded = name === undefined ? program : undefined;
  const trial = trialJson(suite, failure, root, unloaded);
  return { case: name, ...trial, shrunkFrom, replay: replay && commandLine(replay) };
}

/** `unloaded` is the file, where it failed before it was given an input. */
export function trialJson(
  loaded: LoadedProblem,
  trial: Trial,
  root: string,
  unloaded?: Program,
): TrialJson {
  const { spec } = loaded;
  const { input, expected, actual, reason, location, logs } = trial;
  const place = location && placeText(location, root);
  if (reason?.kind === 'not-implemented') {
    return {
      message: `It still throws "${NOT_IMPLEMENTED}" at ${place}. Write your solution there.`,
    };
  }
  const answerText = (value: unknown): string | undefined =>
    value === undefined ? undefined : formatAnswer(spec, value, input);
  return {
    input: input === undefined ? undefined : spec.format(input),
    expected: answerText(expected),
    actual: reason?.kind === 'bad-answer' ? reason.shown : answerText(actual?.value),
    message: reason && reasonText(reason, loaded, unloaded),
    location: place,
    frame: location && codeFrame(location),
    logs,
  };
}

function reasonText(reason: Reason, { problem }: LoadedProblem, unloaded?: Program): string {
  switch (reason.kind) {
    case 'differs':
      return reason.complaint ?? ANSWERS_DIFFER;
    case 'syntax':
      return reason.message;
    case 'not-implemented':
    case 'no-attempt':
      return `There is no attempt yet. Start one: npm start ${problem.number}`;
    default:
      if (!unloaded) return describeEnding(reason);
      return `${describeEnding(reason)} ${reason.kind === 'no-entry' ? whatWasFound(unloaded) : '(while loading the file)'}`;
  }
}

function whatWasFound({ source, file }: Program): string {
  if (source.trim() === '') return 'The file is empty: is it saved?';
  const tree = parse(source, languageOf(file));
  const declared = tree ? declaredNames(tree) : [];
  if (declared.length === 0) return 'The file declares nothing at its top level.';
  return `Found: ${declared.join(', ')}. The entry must be a function or class of that exact name.`;
}

function growthJson(growth: Scaling | Reach, root: string, space?: Space): object {
  const shown = <T extends { file: string }>(it: T): T => ({
    ...it,
    file: displayPath(it.file, root),
  });
  if (growth.kind === 'reach') return { ...growth, files: growth.files.map(shown) };
  const { target, expected, hottest } = growth;
  return {
    ...growth,
    target: bigO(target),
    expected: expected && bigO(expected),
    measured: measuredClass(growth),
    space: space && { measured: space.measured && bigO(space.measured), samples: space.samples },
    hottest: hottest && shown(hottest),
  };
}

/** What `kata run --json` prints. Without an attempt there is no `file`, `actual` or `verdict`. */
export interface RunJson extends TrialJson {
  file?: string;
  verdict?: Verdict;
  saved?: string;
}

export function runJson(
  loaded: LoadedProblem,
  { trial, verdict, unloaded, file }: Tryout,
  root: string,
): RunJson {
  return {
    ...trialJson(loaded, trial, root, unloaded),
    file: file && displayPath(file, root),
    verdict,
  };
}
