import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import * as specVocabulary from '../spec';
import { codeOf } from '../../support/errors';
import { EXPOSE, type Script, SCRIPT_NAME } from './script';

export interface Evaluated {
  exports: unknown;
  exposed: Record<string, unknown>;
}

const PARAMETERS = ['module', 'exports', 'require', '__filename', '__dirname', EXPOSE];

const compiledAhead = new WeakMap<Script, ReturnType<typeof compileFunction>>();

/** Shows the script to a debugger, which can then set its breakpoints before `evaluate` runs it. */
export function compileAhead(script: Script, scriptName: string): void {
  compiledAhead.set(script, compileFunction(script.code, PARAMETERS, { filename: scriptName }));
}

/** Runs compiled code in the realm that this module is in. */
export function evaluate(script: Script, scriptName = SCRIPT_NAME): Evaluated {
  const { file, code } = script;
  const module = { exports: {} };
  let exposed: Record<string, unknown> = {};
  const expose = (values: Record<string, unknown>): unknown => (exposed = values);
  const run =
    compiledAhead.get(script) ?? compileFunction(code, PARAMETERS, { filename: scriptName });
  run.call(
    module.exports,
    module,
    module.exports,
    requireFrom(file),
    file,
    path.dirname(file),
    expose,
  );
  return { exports: module.exports, exposed };
}

/** Packages come from beside the file, or else from ours, so a file anywhere finds lodash. */
function requireFrom(file: string): (id: string) => unknown {
  const own = (id: string): unknown => {
    if (id === 'interview-kata/spec') return specVocabulary;
    try {
      return createRequire(file)(id);
    } catch (error) {
      if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- the id is the file's own
      return require(id);
    }
  };
  // Keeps `require.main === module` false, so that a file's own demo does not run.
  return Object.assign(own, { main: null });
}
