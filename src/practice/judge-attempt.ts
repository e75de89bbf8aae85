import { assess, type Assessment, type AssessOptions } from '../feedback/assess';
import { judge } from '../judge/judge';
import type { Note } from '../judge/result';
import { withRunner } from '../judge/runner';
import { loadSuite, suiteForReference, writtenCases } from '../judge/suite';
import { type LoadedProblem, loadProblem } from '../library/load';
import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import { DEFAULT_SEED } from '../spec/inputs';
import { displayPath } from '../support/files';
import { attemptPath, isAttemptAt } from './attempts';
import { Progress } from './progress/progress';
import { prepareRecording } from './progress/record-run';
import { rememberFailure } from './replay';
import { readSavedCases } from './saved-cases';

export interface AttemptRequest extends Omit<AssessOptions, 'root'> {
  workspace: Workspace;
  problem: Problem;
  /** Absent when the problem has no attempt, which is a verdict too. */
  file?: string;
  seed?: number;
  /** The file is judged as one of the problem's references, not as the learner's work. */
  asReference?: boolean;
  /** Run only the statement's examples, explain nothing and record nothing. */
  examplesOnly?: boolean;
  /** The log to record in, for a caller that has it open already. */
  progress?: Progress;
}

/** What every front end calls to judge one file. A run of the learner's attempt is recorded. */
export async function judgeAttempt(request: AttemptRequest): Promise<Assessment> {
  const { workspace, problem, file, seed = DEFAULT_SEED, asReference = false } = request;
  const loaded = await loadProblem(problem);
  if (!file) return withoutAttempt(workspace, loaded, seed);
  if (request.examplesOnly) return judgeExamples(loaded, file, request);

  const isOwnWork = !asReference && isAttemptAt(workspace, problem, file);
  const record =
    isOwnWork && (await prepareRecording(request.progress ?? new Progress(workspace), file));
  const saved = asReference ? { inputs: [], notes: [] } : readSavedCases(workspace, loaded);
  const whole = await loadSuite(loaded, { seed, saved: saved.inputs });
  const suite = asReference ? suiteForReference(whole, file) : whole;
  const assessment = await assess(suite, file, { ...request, root: workspace.root });
  const { notes, failure } = assessment.result;
  notes.push(...saved.notes);
  if (file === problem.file('stub.ts')) notes.push(editedStubNote(problem));
  if (failure?.input !== undefined) {
    failure.replay = rememberFailure(workspace, problem, file, failure.input);
  }
  if (record) notes.push(...(await record(assessment)));
  return assessment;
}

/** Judges each file in a process of its own. With no file, the verdict is `not-started`. */
export async function judgeAttempts(
  files: string[],
  request: Omit<AttemptRequest, 'file' | 'runner'>,
): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  for (const file of files.length > 0 ? files : [undefined]) {
    assessments.push(await withRunner((runner) => judgeAttempt({ ...request, file, runner })));
  }
  return assessments;
}

async function judgeExamples(
  loaded: LoadedProblem,
  file: string,
  { workspace, runner }: AttemptRequest,
): Promise<Assessment> {
  const cases = writtenCases(loaded.spec).filter(({ kind }) => kind === 'example');
  const suite = { ...loaded, seed: DEFAULT_SEED, cases };
  const { result } = await judge(suite, { file }, { runner, root: workspace.root });
  return { ...loaded, result };
}

function editedStubNote({ number }: Problem): Note {
  return {
    kind: 'edited-stub',
    text:
      `This judged the problem's own stub.ts, which an update may replace. ` +
      `Move your code to solutions/ with: npm start ${number}`,
  };
}

function withoutAttempt(workspace: Workspace, loaded: LoadedProblem, seed: number): Assessment {
  const { problem } = loaded;
  const message = `There is no attempt yet. Start one: npm start ${problem.number}`;
  return {
    ...loaded,
    result: {
      problem: problem.slug,
      file: displayPath(attemptPath(workspace, problem), workspace.root),
      verdict: 'not-started',
      passed: 0,
      total: 0,
      seed,
      cases: [],
      failure: { message },
      notes: [],
    },
  };
}
