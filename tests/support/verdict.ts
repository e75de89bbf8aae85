import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import type { Stage } from '../../src/engine/pipeline';
import { resultJson } from '../../src/report/json';
import { PracticeFolder } from './practice-folder';

interface Options {
  /** The last stage to run. */
  upTo?: Stage;
  /** As `KATA_TIME_SCALE`. */
  timeScale?: number;
}

/** What `kata judge --json` would print for the folder's attempt, if it stopped at the verdict. */
export async function verdictIn(
  folder: PracticeFolder,
  number: number,
  { upTo = 'verdict', timeScale }: Options = {},
) {
  const kata = new Kata(workspaceAt(folder.root));
  const problem = kata.problem(String(number));
  const [file] = await kata.attempts(problem);
  const scale = timeScale ? { KATA_TIME_SCALE: String(timeScale) } : {};
  const env = jest.replaceProperty(process, 'env', { ...process.env, ...scale });
  const controller = new AbortController();
  const { signal } = controller;
  const onEvent = ({ stage, result }) => {
    if (stage === upTo) controller.abort(JSON.stringify(resultJson(result, kata.root)));
  };
  try {
    await kata.judge({ problem, file }, { signal, onEvent });
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    env.restore();
  }
  if (!signal.aborted) throw new Error(`The judging of problem ${number} had no stage "${upTo}".`);
  return JSON.parse(signal.reason);
}

/** For a test that reads the failure, which is final only once its input has been made smaller. */
export const SHRUNK: Options = { upTo: 'input' };

/** As `verdictIn`, for one attempt in a new folder. */
export function verdictOn(
  problem: number,
  source: string | Buffer,
  extension = 'ts',
  options?: Options,
) {
  const folder = new PracticeFolder({ [`solutions/${problem}.${extension}`]: source });
  return verdictIn(folder, problem, options);
}
