import { statSync } from 'node:fs';
import path from 'node:path';
import { Kata, WouldSpoil } from '../../../app/kata';
import { SOURCE_FILE } from '../../../engine/compile/compile';
import type { Problem } from '../../../engine/library/problem';
import { styleFor } from '../../../report/style';
import { renderTrace, traceJson } from '../../../report/trace';
import { UserError } from '../../../support/errors';
import { callerFolder, isFile } from '../../../support/files';
import { readInputArgument, subjectOf } from '../arguments';
import { confirm, isInteractive, print, printJson, warn, warnIfUnsaved } from '../output';
import { openPage, writePage } from '../trace-page';

interface Options {
  html?: string | true;
  solution?: string;
  yes?: boolean;
  json?: boolean;
}

export async function trace(
  query: string,
  first: string | undefined,
  second: string | undefined,
  { html, solution, yes, json }: Options,
): Promise<number> {
  const kata = new Kata();
  // The input may be left out before a file.
  const [argument, named] =
    !second && SOURCE_FILE.test(first ?? '') ? [undefined, first] : [first, second];
  const { problem, file } = await subjectOf(kata, query, named);
  const target = typeof html === 'string' ? pagePath(html, problem) : undefined;
  const input = await readInputArgument(argument);
  const request = { problem, file, input, solution, withResult: !!html };
  const outcome = await kata.trace({ ...request, spoil: yes }).catch(async (error: unknown) => {
    if (!(error instanceof WouldSpoil)) throw error;
    return (await agreesTo(error, problem)) ? kata.trace({ ...request, spoil: true }) : undefined;
  });
  if (!outcome) return 0;
  const { trace: traced, origin, broken } = outcome;
  if (broken) warn(`The input breaks a constraint: ${broken}.`);
  const page = html ? await writePage(kata, problem, outcome, target) : undefined;

  if (json) printJson({ ...traceJson(traced, kata.root), page });
  else if (page) print(`The page is at ${page}`);
  else {
    const style = styleFor(process.stdout);
    print(renderTrace(traced, origin, kata.root, style));
    if (traced.recording.steps.length > 0)
      print(style.colors.dim('  To see every step, drawn in your browser, add --html.'));
  }
  if (page && !target && !json && isInteractive()) await openPage(page);
  warnIfUnsaved(kata);
  // A wrong answer is what a trace is for. It fails only where there was nothing to watch.
  return traced.recording.steps.length > 0 || !traced.tryout.trial.reason ? 0 : 1;
}

async function agreesTo({ message }: WouldSpoil, problem: Problem): Promise<boolean> {
  if (!process.stdin.isTTY) {
    warn(`You have not solved ${problem.heading} yet, so this counts as reading the explanation.`);
    return true;
  }
  if (await confirm(`${problem.heading}: ${message}`)) return true;
  warn(`For a nudge instead: node kata hint ${problem.number}`);
  return false;
}

/** `--html` takes whatever word follows it, which must never be an input or the learner's file. */
function pagePath(name: string, { folderName }: Problem): string {
  const file = path.resolve(callerFolder(), name);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    return path.join(file, `${folderName}.html`);
  const isSomethingElse = isFile(file) || SOURCE_FILE.test(name) || /^[-\d\s]+$|[=["']/.test(name);
  if (/\.html?$/i.test(name) || !isSomethingElse) return file;
  throw new UserError(
    `--html took "${name}" as the page's path. Give it a path that ends in .html, or put --html last.`,
  );
}
