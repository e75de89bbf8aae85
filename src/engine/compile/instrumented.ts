import type { HookName, Site } from '../syntax/hooks';
import { instrument } from '../syntax/instrument';
import { languageOf } from '../syntax/parse';
import { compile, type Program, type Rewrite } from './compile';

export interface InstrumentedProgram {
  program: Program;
  sites: Site[];
}

/**
 * Compiles a file and its local imports with hooks in them. The hooks go in before the compiler
 * runs, so the sites have the lines, names and text that the learner wrote.
 */
export async function compileInstrumented(
  file: string,
  expose: string[],
  hooks: readonly HookName[],
  rewrite: Rewrite = (source) => source,
): Promise<InstrumentedProgram> {
  const sites: Site[] = [];
  const program = await compile(file, expose, (written, name) => {
    const source = rewrite(written, name);
    const options = { hooks, sites, file: name, language: languageOf(name) };
    return instrument(source, options)?.code ?? source;
  });
  return { program, sites };
}
