import { type Verification, verifyProblem } from '../../../authoring/verify/verify';
import { currentLimits } from '../../../engine/judge/limits';
import type { Problem } from '../../../engine/library/problem';
import type { Kata } from '../../../app/kata';
import { bar, indent, styleFor } from '../../../report/style';
import { DEFAULT_SEED } from '../../../engine/spec/inputs';
import { mapOnAllCores } from '../../../support/pool';
import { plural } from '../../../support/words';
import { print, printJson } from '../output';

interface VerifyOptions {
  seed?: number;
  json?: boolean;
  /** False with `--no-cache`. */
  cache?: boolean;
}

const CLEAR_LINE = '\r\x1b[K';

export async function verify(
  kata: Kata,
  queries: string[],
  { seed = DEFAULT_SEED, json, cache }: VerifyOptions,
): Promise<number> {
  // A bad setting is the caller's fault, and must not be blamed on every problem in turn.
  currentLimits();
  const isNamed = queries.length > 0;
  const problems = isNamed ? queries.map((query) => kata.problem(query)) : kata.problems;
  const showsBar = !json && process.stdout.isTTY;

  let done = 0;
  const drawBar = (): void => {
    if (showsBar) process.stdout.write(`${bar(done, problems.length)} ${done}/${problems.length}`);
  };
  drawBar();
  const verifyOne = async (problem: Problem): Promise<Verification> => {
    const verification = await verifyProblem(problem, seed, cache);
    done++;
    if (showsBar) process.stdout.write(CLEAR_LINE);
    if (!json && (isNamed || (!showsBar && !verification.unchanged) || !verification.ok)) {
      print(render(problem, verification, kata));
    }
    drawBar();
    return verification;
  };
  const verifications = await mapOnAllCores(problems, verifyOne);

  // An unfinished draft fails only for whoever asks about it.
  const unsound = verifications.filter(({ ok }) => !ok);
  const failed = unsound.filter(({ draft }) => isNamed || !draft).length;
  const drafts = unsound.length - failed;
  const counts = `${problems.length - unsound.length} passed, ${failed} failed`;
  const unchanged = verifications.filter((it) => it.unchanged).length;
  if (showsBar) process.stdout.write(CLEAR_LINE);
  if (json) {
    printJson(verifications);
  } else {
    if (unchanged > 0)
      print(
        `Skipped ${plural(unchanged, 'problem')} that passed before and ${unchanged === 1 ? 'is' : 'are'} unchanged. To run everything, add --no-cache.`,
      );
    print(`verify: ${counts}${drafts ? `, ${drafts} skipped` : ''}`);
  }
  return failed === 0 ? 0 : 1;
}

function render(problem: Problem, verification: Verification, kata: Kata): string {
  const { ok, draft, cases, findings } = verification;
  const { colors } = styleFor(process.stdout);
  if (ok) {
    const finish = draft ? '. It is complete: remove "draft: true" from its README.md.' : '';
    return `${colors.green('✓')} ${problem.heading} · ${plural(cases, 'case')}${finish}`;
  }
  const heading = draft
    ? `${colors.yellow('○')} ${problem.heading} is a draft, and still lacks:`
    : `${colors.red('✗')} ${problem.heading}`;
  const lines = findings.flatMap(({ file, message }) =>
    `${colors.bold(kata.show(problem.file(file)))}: ${message}`.split('\n'),
  );
  return [heading, ...indent(lines)].join('\n');
}
