import { CompileError } from '../compile/compile';
import { tryInput, type Tryout } from '../judge/try-input';
import { withRunner } from '../judge/runner';
import type { LoadedProblem } from '../library/load';
import { compileForTrace, givenBy, recordingOf, recordSteps } from './record';
import type { Recording } from './recording';

/** One input, run twice: as written for the answer, and instrumented for the steps. */
export interface Trace {
  loaded: LoadedProblem;
  file: string;
  tryout: Tryout;
  recording: Recording;
}

export async function traceInput(
  loaded: LoadedProblem,
  file: string,
  input: unknown,
): Promise<Trace> {
  // Each run has a new process with the same seed, so both draw the same random numbers.
  const [tryout, recording] = await Promise.all([
    tryInput(loaded, input, file),
    record(loaded, file, input),
  ]);
  const last = recording.steps.at(-1);
  const { location } = tryout.trial;
  // The hooks know the statement that threw. The error knows the very line, as in a loop's head.
  if (
    last?.event === 'throw' &&
    location?.file === recording.files[recording.sites[last.site].file].path
  ) {
    last.line = location.line;
  }
  return { loaded, file, tryout, recording };
}

function record(loaded: LoadedProblem, file: string, input: unknown): Promise<Recording> {
  return withRunner(async (runner) => {
    try {
      const instrumented = await compileForTrace(loaded, file);
      const recorded = await recordSteps(runner, loaded, instrumented, input);
      return recordingOf(instrumented, recorded, givenBy(loaded.spec, input));
    } catch (error) {
      // The other run reports it.
      if (!(error instanceof CompileError)) throw error;
      return {
        files: [],
        sites: [],
        variables: [],
        usage: { uses: [], moving: [], flows: [], lookups: [] },
        given: [],
        steps: [],
        isClipped: false,
      };
    }
  });
}
