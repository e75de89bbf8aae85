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

/** Runs compiled code in this realm. A `vm` context would make every global lookup slow. */
export function evaluate({ file, code }: Script, scriptName = SCRIPT_NAME): Evaluated {
  const module = { exports: {} };
  let exposed: Record<string, unknown> = {};
  const scope = {
    module,
    exports: module.exports,
    require: requireFrom(file),
    __filename: file,
    __dirname: path.dirname(file),
    [EXPOSE]: (values: Record<string, unknown>) => (exposed = values),
  };
  const run = compileFunction(code, Object.keys(scope), { filename: scriptName });
  run.apply(module.exports, Object.values(scope));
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
