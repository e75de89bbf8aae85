import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { SOURCE_FILE } from '../../../engine/compile/compile';
import { loadProblem } from '../../../engine/library/load';
import type { Problem } from '../../../engine/library/problem';
import { Desk } from '../../../app/desk';
import { wouldSpoil } from '../../../app/help';
import { styleFor } from '../../../report/style';
import { renderTrace, traceJson } from '../../../report/trace';
import { brokenConstraint } from '../../../engine/spec/spec';
import { UserError } from '../../../support/errors';
import { callerFolder, isFile } from '../../../support/files';
import { traceInput } from '../../../engine/trace/trace';
import { chooseInput, latestFile, subjectOf } from '../arguments';
import { confirm, isInteractive, print, printJson, warn, warnIfUnsaved } from '../output';
import { notStarted, openPage, writePage } from '../trace-page';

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
  const desk = new Desk();
  // The input may be left out before a file.
  const [argument, named] =
    !second && SOURCE_FILE.test(first ?? '') ? [undefined, first] : [first, second];
  const { problem, file: chosen } = await subjectOf(desk, query, named);
  if (solution !== undefined && chosen)
    throw new UserError('Name a file or give --solution, but not both.');
  const target = typeof html === 'string' ? pagePath(html, problem) : undefined;
  const file =
    solution === undefined
      ? await latestFile(desk, problem, chosen)
      : referenceOf(problem, solution);
  if (!file) throw notStarted(problem);
  const isReference = problem
    .references()
    .some((it) => [it, realpathSync.native(it)].includes(file));

  const loaded = await loadProblem(problem);
  const [input, origin] = await chooseInput(desk, loaded, argument);
  if (isReference && !(await mayShowReference(desk, problem, yes))) return 0;
  const broken = brokenConstraint(loaded.spec, input);
  if (broken) warn(`The input breaks a constraint: ${broken}.`);

  const traced = await traceInput(loaded, file, input);
  if (!traced.tryout.file) throw notStarted(problem);
  const page = html ? await writePage(desk, traced, target) : undefined;
  if (isReference) desk.progress.record({ type: 'explain', problem: problem.number });

  if (json) printJson({ ...traceJson(traced, desk.root), page });
  else if (page) print(`The page is at ${page}`);
  else {
    const style = styleFor(process.stdout);
    print(renderTrace(traced, origin, desk.root, style));
    if (traced.recording.steps.length > 0)
      print(style.colors.dim('  To see every step, drawn in your browser, add --html.'));
  }
  if (page && !target && !json && isInteractive()) await openPage(page);
  warnIfUnsaved(desk);
  // A wrong answer is what a trace is for. It fails only where there was nothing to watch.
  return traced.recording.steps.length > 0 || !traced.tryout.trial.reason ? 0 : 1;
}

function referenceOf(problem: Problem, number: string): string {
  const references = problem.references();
  const numberOf = (file: string): string | undefined => /\d+/.exec(path.basename(file))?.[0];
  const file = references.find((it) => numberOf(it) === number);
  if (file) return file;
  if (references.length === 0)
    throw new UserError(`${problem.heading} has no reference solution yet.`);
  throw new UserError(
    `${problem.heading} has no solution "${number}". Choose from: ${references.map(numberOf).join(', ')}`,
  );
}

/** Watching a reference gives away as much as the explanation does. */
async function mayShowReference(desk: Desk, problem: Problem, yes?: boolean): Promise<boolean> {
  if (!wouldSpoil(desk.progress, problem) || yes) return true;
  if (!process.stdin.isTTY) {
    warn(`You have not solved ${problem.heading} yet, so this counts as reading the explanation.`);
    return true;
  }
  // Only now, since the views bring the Markdown renderer with them.
  const { SPOILER_QUESTION } = await import('../views');
  if (await confirm(`${problem.heading}: ${SPOILER_QUESTION}`)) return true;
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
