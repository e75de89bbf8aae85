import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';
import { UserError } from '../../support/errors';
import { CompileError, type Rewrite } from '../compile/compile';
import { type Ending, STACK_OVERFLOW } from '../judge/protocol';
import { compileSolution } from '../judge/reference';
import type { Reason, Repair } from '../judge/result';
import { withRunner } from '../judge/runner';
import { tryInput, type Tryout } from '../judge/try-input';
import { type LoadedProblem, loadProblem } from '../library/load';
import { Problem } from '../library/problem';
import type { Picture } from '../spec/picture';
import { type Divergence, firstDivergence } from './divergence';
import { drawOwnPicture, type OwnPicture } from './own-picture';
import { recordAttempt, refuseIfLarge } from './record';
import type { Recording } from './recording';
import { Replay } from './replay';
import { firstWrongCall } from './wrong-call';

/** One input, run twice: as written for the answer, and instrumented for the steps. */
export interface Trace {
  file: string;
  tryout: Tryout;
  recording: Recording;
  picture?: OwnPicture;
  /** Where the run first goes wrong, if that was asked for, or else why there is no such step. */
  comparison?: Divergence | 'right' | 'no-evidence';
  /** It was not asked for, but may be. */
  isComparable?: boolean;
}

const NO_RECORDING: Recording = {
  files: [],
  sites: [],
  variables: [],
  usage: { uses: [], moving: [], fields: [], flows: [], lookups: [] },
  given: [],
  steps: [],
  isClipped: false,
};

export async function traceInput(
  loaded: LoadedProblem,
  file: string,
  input: unknown,
  withPicture = false,
): Promise<Trace> {
  await compileSolution(loaded, file).then(refuseIfLarge, ignoreCompileError);
  // Each run has a new process with the same seed, so both draw the same random numbers.
  const [tryout, recorded] = await Promise.all([
    tryInput(loaded, input, file),
    withRunner((runner) => recordAttempt(runner, loaded, file, input)).catch(ignoreCompileError),
  ]);
  const { recording = NO_RECORDING, ending } = recorded ?? {};
  if (ending && !recording.cut && hasStrayed(ending, tryout)) {
    throw new UserError(
      'This code cannot be traced, because the traced copy ends differently from your file. A copy cannot use files, processes or the network, and its eval sees no local variable. Remove what needs those, and try again.',
    );
  }
  const last = recording.steps.at(-1);
  const { location } = tryout.trial;
  // The hooks know the statement that threw. The error knows the very line.
  const thrower = last?.event === 'throw' && recording.files[recording.sites[last.site].file];
  if (thrower && location?.file === thrower.path) last.line = location.line;
  const own = withPicture ? await pictureOf(loaded) : undefined;
  const picture = own && drawOwnPicture(own, new Replay(recording), input);
  return { file, tryout, recording, picture };
}

/** A limit or a full stack may end one run and not the other, since the copy is heavier. */
function hasStrayed(copy: Ending, { trial: { actual, reason } }: Tryout): boolean {
  const threw = (it?: Reason | Ending): boolean =>
    it?.kind === 'threw' && it.message !== STACK_OVERFLOW;
  if (!actual || reason?.kind === 'bad-answer') return threw(reason) && copy.kind === 'done';
  return copy.kind === 'done'
    ? copy.answer !== JSON.stringify(actual.value)
    : threw(copy) || copy.kind === 'bad-answer';
}

async function pictureOf({ spec }: LoadedProblem): Promise<Picture | undefined> {
  const { picture } = spec.definition;
  if (!picture || !('sameAs' in picture)) return picture;
  const folder = path.join(packageRoot, 'problems', picture.sameAs);
  return pictureOf(await loadProblem(new Problem(folder)));
}

/** The right run is that of the repaired attempt. With no repair, only a recursion can be checked. */
export async function compareTrace(
  loaded: LoadedProblem,
  { file, tryout, recording }: Trace,
  repair?: Repair,
): Promise<Trace['comparison']> {
  const { input, reason } = tryout.trial;
  if (!reason) return tryout.verdict === 'accepted' ? 'right' : 'no-evidence';
  if (recording.steps.length === 0) return 'no-evidence';
  const yours = new Replay(recording);
  const mend: Rewrite = (source, name) =>
    repair!.files.find((it) => it.file === name)?.after ?? source;
  const right =
    repair &&
    (await withRunner((runner) => recordAttempt(runner, loaded, file, input, mend)).catch(
      ignoreCompileError,
    ));
  const found = right?.recording.steps[0] && firstDivergence(yours, new Replay(right.recording));
  return found ?? (await firstWrongCall(loaded, yours, input)) ?? 'no-evidence';
}

/** The run of the file as written reports it. */
function ignoreCompileError(error: unknown): undefined {
  if (!(error instanceof CompileError)) throw error;
}
