import { statSync } from 'node:fs';
import path from 'node:path';
import { type Kata, WouldSpoil } from '../../../app/kata';
import type { Traced } from '../../../app/one-input';
import { SOURCE_FILE } from '../../../engine/compile/compile';
import type { Problem } from '../../../engine/library/problem';
import { styleFor } from '../../../report/style';
import { renderTrace, traceJson } from '../../../report/trace';
import { UserError } from '../../../support/errors';
import { callerFolder, isFile } from '../../../support/files';
import { attemptAt, existingFile, isSourcePath, readInputArgument, subjectOf } from '../arguments';
import { confirm, isInteractive, print, printJson, warn } from '../output';
import { openPage, writePage } from '../trace-page';

interface TraceOptions {
  html?: string | true;
  compare?: boolean;
  solution?: string;
  yes?: boolean;
  json?: boolean;
}

export async function trace(
  kata: Kata,
  query: string,
  first: string | undefined,
  second: string | undefined,
  options: TraceOptions,
): Promise<number> {
  const { html, compare, solution, yes } = options;
  if (isSourcePath(query) && !second && !(await attemptAt(kata, query))) {
    if (compare || solution !== undefined) {
      throw new UserError(
        `${query} belongs to no problem, so there is no right code for it. Name its problem before it, as in: 52 ${query}`,
      );
    }
    const { name } = path.parse(query);
    const target = pagePath(html, name);
    const input = await readInputArgument(first);
    const traced = await kata.traceScratch(existingFile(query), input);
    const origin = input ? 'your input' : undefined;
    return show(kata, { trace: traced, origin }, name, target, options);
  }

  // The input may be left out before a file.
  const [argument, named] =
    !second && SOURCE_FILE.test(first ?? '') ? [undefined, first] : [first, second];
  const { problem, file } = await subjectOf(kata, query, named);
  const target = pagePath(html, problem.folderName);
  const input = await readInputArgument(argument);
  const request = { problem, file, input, solution, compare, withResult: !!html };
  const outcome = await kata.trace({ ...request, spoil: yes }).catch(async (error: unknown) => {
    if (!(error instanceof WouldSpoil)) throw error;
    return (await agreesTo(error, problem)) ? kata.trace({ ...request, spoil: true }) : undefined;
  });
  if (!outcome) return 0;
  if (outcome.broken) warn(`The input breaks a constraint: ${outcome.broken}.`);
  return show(kata, outcome, problem.folderName, target, options);
}

async function show(
  kata: Kata,
  outcome: Pick<Traced, 'trace' | 'result'> & { origin?: string },
  name: string,
  target: string | undefined,
  { html, json }: TraceOptions,
): Promise<number> {
  const { trace: traced, origin } = outcome;
  const hasSteps = traced.recording.steps.length > 0;
  const page = html ? await writePage(kata, name, outcome, target) : undefined;
  if (json) printJson({ ...traceJson(traced, kata.root), page });
  else if (page) print(`The page is at ${page}`);
  else {
    const style = styleFor(process.stdout);
    print(renderTrace(traced, origin, kata.root, style));
    const tip = (text: string): void => print(style.colors.dim(`  ${text}`));
    if (hasSteps) tip('To see every step, drawn in your browser, add --html.');
    if (hasSteps && traced.isComparable)
      tip('To see where it first goes wrong, add --compare. That counts as a hint.');
  }
  if (page && !target && !json && isInteractive()) await openPage(page);
  // A wrong answer is what a trace is for. It fails only where there was nothing to watch.
  return hasSteps || !traced.tryout.trial.reason ? 0 : 1;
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
function pagePath(name: TraceOptions['html'], stem: string): string | undefined {
  if (typeof name !== 'string') return undefined;
  const file = path.resolve(callerFolder(), name);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    return path.join(file, `${stem}.html`);
  const isSomethingElse = isFile(file) || SOURCE_FILE.test(name) || /^[-\d\s]+$|[=["']/.test(name);
  if (/\.html?$/i.test(name) || !isSomethingElse) return file;
  throw new UserError(
    `--html took "${name}" as the page's path. Give it a path that ends in .html, or put --html last.`,
  );
}
