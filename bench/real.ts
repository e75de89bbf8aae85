// Judges other people's submissions, in folders as NeetCode's GitHub sync writes them.
import { appendFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { resultOf } from '../src/engine/judge/judgement';
import type { Result } from '../src/engine/judge/result';
import { withRunner } from '../src/engine/judge/runner';
import { loadSuite, type Suite } from '../src/engine/judge/suite';
import { loadProblem } from '../src/engine/library/load';
import { neetcodeProblem } from '../src/engine/library/lookup';
import type { Problem } from '../src/engine/library/problem';
import { examine } from '../src/engine/pipeline';
import { judgeInFull } from '../src/engine/second-round/second-round';
import { failureJson } from '../src/report/json';
import { noteText } from '../src/report/notes';
import { readText } from '../src/support/decode';
import { displayPath } from '../src/support/files';
import { share } from './support';

const USAGE = 'node bench/run.js real <folder> [problem number...] [--verdicts] [--jsonl <file>]';

/** What `--jsonl` writes for a file, beside its path and its problem. */
interface Judged {
  verdict: string;
  case?: string;
  kind?: string;
  message?: string;
  notes: { kind: string; text: string }[];
}

export async function benchReal(problems: Problem[], args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { verdicts: { type: 'boolean' }, jsonl: { type: 'string' } },
  });
  const [named, ...numbers] = positionals;
  // npm runs a script in the package's folder, wherever it was typed.
  const resolve = (name: string): string => path.resolve(process.env.INIT_CWD ?? '', name);
  const folder = named && resolve(named);
  if (!folder || !existsSync(folder)) throw new Error(`Name a folder that exists: ${USAGE}`);
  const jsonl = values.jsonl && resolve(values.jsonl);
  if (jsonl) writeFileSync(jsonl, '');

  const all: Judged[] = [];
  for (const [problem, files] of submissionsIn(folder, problems)) {
    if (numbers.length > 0 && !numbers.map(Number).includes(problem.number)) continue;
    const suite = await loadSuite(await loadProblem(problem));
    const byText = new Map<string, Judged>();
    for (const file of files) {
      const text = path.extname(file) + readText(file);
      const judged = byText.get(text) ?? summary(await run(suite, file, values.verdicts), folder);
      byText.set(text, judged);
      all.push(judged);
      const line = { file: displayPath(file, folder), problem: problem.number, ...judged };
      if (jsonl) appendFileSync(jsonl, `${JSON.stringify(line)}\n`);
    }
  }
  if (all.length === 0) throw new Error(`${folder} has no submission to a shipped problem.`);
  printCounts(all, values.verdicts);
}

export function submissionsIn(folder: string, problems: Problem[]): Map<Problem, string[]> {
  const byProblem = new Map<Problem, string[]>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(folder, name);
    if (!/^submission-\d+\.[jt]s$/.test(path.basename(file))) continue;
    const problem = neetcodeProblem(problems, path.basename(path.dirname(file)));
    if (problem) byProblem.set(problem, [...(byProblem.get(problem) ?? []), file]);
  }
  return byProblem;
}

function run(suite: Suite, file: string, verdictOnly = false): Promise<Result> {
  return withRunner((runner) =>
    verdictOnly
      ? judgeInFull(suite, { file }, { runner, stopAtFailure: true })
      : examine(suite, file, runner),
  ).then(resultOf);
}

function summary(result: Result, root: string): Judged {
  const failure = failureJson(result, root);
  return {
    verdict: result.verdict,
    case: failure?.case,
    kind: result.cases.find(({ verdict }) => verdict !== 'accepted' && verdict !== 'not-run')?.kind,
    message: failure?.message,
    notes: result.notes.map((note) => ({ kind: note.kind, text: noteText(note, result, root) })),
  };
}

function printCounts(all: Judged[], verdictsOnly = false): void {
  for (const [verdict, count] of tally(all.map(({ verdict }) => verdict))) {
    console.log(`${verdict}: ${share(count, all.length)}`);
    if (verdictsOnly) continue;
    const kinds = all
      .filter((it) => it.verdict === verdict)
      .flatMap(({ notes }) =>
        notes.length > 0 ? [...new Set(notes.map(({ kind }) => kind))] : ['no note'],
      );
    for (const [kind, files] of tally(kinds)) console.log(`  ${kind}: ${share(files, count)}`);
  }
}

/** The commonest first. */
function tally(names: string[]): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
