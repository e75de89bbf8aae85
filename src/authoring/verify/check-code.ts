import path from 'node:path';
import { transform } from 'esbuild';
import { METER_HOOKS } from '../../engine/cost/meter';
import type { MeteredCopy } from '../../engine/cost/metered';
import { copyOf, LAST_RESORT_MS } from '../../engine/cost/survey';
import { judge, type Target } from '../../engine/judge/judge';
import { usageOver } from '../../engine/judge/grade';
import { currentLimits, type Limits } from '../../engine/judge/limits';
import { type Judgement, resultOf } from '../../engine/judge/judgement';
import type { Run } from '../../engine/judge/result';
import { type Runner, withRunner, withSharedRunner } from '../../engine/judge/runner';
import { compileSolution } from '../../engine/judge/reference';
import { judgeInFull } from '../../engine/second-round/second-round';
import { type Suite, suiteForReference } from '../../engine/judge/suite';
import { loadMistakes } from '../../engine/library/load';
import { looksShipped } from '../../engine/library/problem';
import { isUntouchedStub } from '../../engine/library/untouched';
import { failureJson } from '../../report/json';
import { usageText } from '../../report/notes';
import { renderStub } from '../../engine/spec/stub';
import { readText } from '../../support/decode';
import { isFile } from '../../support/files';
import { clip } from '../../support/words';
import type { HookName } from '../../engine/syntax/hooks';
import { nameOf, parse, walk } from '../../engine/syntax/parse';
import { type Finding, findingsIn } from './finding';

const MAX_SHARE = 1 / 4;
const SHORT_NAME = /(?<![\w$])[A-Za-z_$](?![\w$])/g;

/** `answering` has the runs in which the best reference gave the suite its answers. */
export async function checkReferences(suite: Suite, answering: Run[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  const namesByCode = new Map<string, string>();
  for (const file of suite.problem.references()) {
    const name = path.basename(file);
    // Every answer is its own, so only the other references can find fault with one.
    const isProven = file === suite.reference?.file && overuseIn(answering).length === 0;
    const result = isProven ? undefined : await judgeReference(suite, file);
    // The todo that asks for a checker is a finding already.
    if (result?.verdict === 'unchecked') continue;
    if (result?.failure) {
      const fix = result.verdict === 'time-limit' ? SLOW_FIX : 'Correct it or the spec.';
      findings.push({ file: name, message: `It gets ${describeFailure(result)} ${fix}` });
      continue;
    }

    const code = await essenceOf((await compileSolution(suite, file)).code);
    const twin = namesByCode.get(code);
    namesByCode.set(code, name);
    findings.push(
      ...findingsIn(name, [
        ...overuseIn(result?.runs ?? []),
        twin && `It is ${twin} under other names. Write a reference with a different idea.`,
      ]),
    );
  }
  return findings;
}

async function judgeReference(suite: Suite, file: string): Promise<Judgement> {
  const run = (runner: Runner): Promise<Judgement> =>
    judgeInFull(suiteForReference(suite, file), { file }, { runner, stopAtFailure: true });
  const result = await withSharedRunner(run);
  // A neighbour that thrashes the cache swells even CPU time, and a shared process holds other
  // files' garbage, so a costly run gets a second try.
  return !result.failure && overuseIn(result.runs).length > 0 ? withRunner(run) : result;
}

function overuseIn(runs: Run[]): string[] {
  return usageOver(MAX_SHARE, runs, currentLimits()).map(
    (usage) => `${usageText(usage)} A reference must stay under a quarter. ${SLOW_FIX}`,
  );
}

const SLOW_FIX = 'Make the case smaller, or list a brute force under slowReferences in spec.ts.';

function describeFailure(result: Judgement): string {
  const { verdict, suite } = result;
  const failure = failureJson(resultOf(result), suite.problem.folder);
  if (!failure) return `${verdict}.`;
  const { input, expected, actual, message, location } = failure;
  const values = Object.entries({ input, expected, got: actual, at: location })
    .flatMap(([label, value]) => (value === undefined ? [] : `${label} ${clip(value, 120)}`))
    .join('; ');
  return `${verdict}${failure.case ? ` on "${failure.case}"` : ''} (${values}): ${message}`;
}

/** The code without its comments, layout and local names. */
async function essenceOf(code: string): Promise<string> {
  const minified = (await transform(code, { minify: true, format: 'iife' })).code;
  // The minifier picks its letters by their frequency in the file, so number them instead.
  const names = [...new Set(minified.match(SHORT_NAME))];
  return minified.replace(SHORT_NAME, (name) => `#${names.indexOf(name)}`);
}

const MIN_MISTAKES = 2;
/** A `time-limit` mistake must still be out of time at this many times the limit. */
const FAR_PAST = 4;
const SLOW_CASE_MS = 300;
/** Even the tightest loop needs twice the limit for this many steps, and real code far more. */
const FAR_PAST_STEPS = 4e9;

export async function checkMistakes(suite: Suite): Promise<Finding[]> {
  const isShipped = looksShipped(suite.problem);
  if (!isShipped && !isFile(suite.problem.file('mistakes.ts'))) return [];
  const { program, mistakes } = await loadMistakes(suite.problem);
  const limits = currentLimits();
  const stretched = { ...limits, caseMs: limits.caseMs * FAR_PAST, runMs: limits.runMs * FAR_PAST };

  // Other files' garbage must not help a mistake over the memory limit.
  const needsOwnProcess = mistakes.some(({ verdict }) => verdict === 'memory-limit');
  const results = await (needsOwnProcess ? withRunner : withSharedRunner)(async (runner) => {
    const judged: Judgement[] = [];
    for (const [mistake, { verdict }] of mistakes.entries()) {
      const target = { file: program.file, mistake };
      const shown = verdict === 'time-limit' && (await shownTooSlow(suite, target, stretched));
      judged.push(shown || (await judgeInFull(suite, target, { runner, stopAtFailure: true })));
    }
    return judged;
  }, stretched);

  const passesExamples = ({ runs }: Judgement): boolean =>
    suite.cases.every(
      ({ kind }, index) => kind !== 'example' || runs[index]?.verdict === 'accepted',
    );
  return findingsIn('mistakes.ts', [
    isShipped &&
      mistakes.length < MIN_MISTAKES &&
      `Add mistakes that people make: at least ${MIN_MISTAKES}.`,
    isShipped &&
      mistakes.length > 0 &&
      !results.some(passesExamples) &&
      'Every mistake fails an example. Add one that passes them all, as real ones do.',
    ...mistakes.map(({ flaw, verdict }, index) => {
      const result = results[index];
      if (result.verdict === verdict) return undefined;
      const intro = `The one that "${flaw}" declares ${verdict}`;
      if (result.failure)
        return `${intro}, but gets ${describeFailure(result)} Declare that instead.`;
      return verdict === 'time-limit'
        ? `${intro}, but ends within ${FAR_PAST} times the limit. Add a harder large case to spec.ts.`
        : `${intro}, but is accepted. Add a case that catches it to spec.ts.`;
    }),
  ]);
}

export async function checkStub(suite: Suite): Promise<Finding[]> {
  return findingsIn('stub.ts', [await faultOf(suite)]);
}

async function faultOf(suite: Suite): Promise<string | undefined> {
  const { problem, spec, cases } = suite;
  const file = problem.file('stub.ts');
  const wanted = renderStub(spec.signature);
  const source = isFile(file) ? readText(file) : '';
  if (!isUntouchedStub(source)) {
    return `It holds more than a stub. Move the code to solutions/: npm start ${problem.number}`;
  }
  if (signatureOf(source) !== signatureOf(wanted)) {
    return `It must be the spec's signature. Make it:\n${wanted.trimEnd()}`;
  }
  const result = await withSharedRunner((runner) =>
    judge({ ...suite, cases: cases.slice(0, 1) }, { file }, { runner }),
  );
  if (result.verdict === 'not-started') return undefined;
  return `It must get not-started, but gets ${describeFailure(result)} Check the names in spec.ts.`;
}

/** The declarations without their comments, their layout and any `export`. */
function signatureOf(source: string): string {
  const parts: string[] = [];
  walk(parse(source, 'ts')!.program, (node) => {
    const isForm = node.type === 'ExportNamedDeclaration' || node.type === 'EmptyStatement';
    if (!isForm) parts.push(nameOf(node) ?? node.type);
  });
  return parts.join(' ');
}

/** A `time-limit` result without the wait, where its first slow case never ends or is far too long. */
function shownTooSlow(
  suite: Suite,
  target: Target,
  limits: Limits,
): Promise<Judgement | undefined> {
  return withSharedRunner(
    async (runner) => {
      const result = await judge(suite, target, { runner, stopAtFailure: true });
      if (result.verdict !== 'time-limit' || result.runs.length === 0) return undefined;
      const { input } = result.failure!;
      const copyWith = async (hooks: readonly HookName[]): Promise<MeteredCopy> => ({
        ...(await copyOf(suite, result.program!, hooks)),
        mistake: target.mistake,
      });
      if (result.runs.at(-1)!.testCase.kind !== 'large') {
        const copy = await copyWith(['step', 'call', 'statement', 'turn']);
        if ((await runner.ask('endless', { copy, input })).answer) return result;
      }
      const payload = { copy: await copyWith(METER_HOOKS), input, enough: FAR_PAST_STEPS };
      const { answer: steps = 0 } = await runner.ask('estimate', payload, LAST_RESORT_MS);
      return steps >= FAR_PAST_STEPS ? result : undefined;
    },
    { ...limits, caseMs: SLOW_CASE_MS },
  );
}
