import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Program } from '../compile/compile';
import { SCRIPT_NAME } from '../compile/evaluate';
import type { LoadedProblem } from '../library/load';
import { endingOf } from './child/endings';
import { Host } from './child/host';
import type { Ending } from './protocol';

/** Runs one input in this very process, with no limits, where a debugger can stop it. */
export function runUnderDebugger(
  { specProgram }: LoadedProblem,
  program: Program,
  input: unknown,
): Ending {
  // The map's sources are relative, so the script claims to sit beside the learner's file.
  const scriptName = pathToFileURL(path.join(path.dirname(program.file), SCRIPT_NAME)).href;
  const map = Buffer.from(program.map).toString('base64');
  const code = `${program.code}\n//# sourceMappingURL=data:application/json;base64,${map}`;

  const host = new Host((call) => call());
  try {
    host.load({ type: 'load', spec: specProgram, program: { ...program, code } }, scriptName);
    return { kind: 'done', answer: JSON.stringify(host.run(input)) };
  } catch (error) {
    return endingOf(error, host.progress?.());
  }
}
