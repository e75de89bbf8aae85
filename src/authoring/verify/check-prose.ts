import path from 'node:path';
import { readExplanation } from '../../engine/library/explanation';
import type { Problem } from '../../engine/library/problem';
import { exampleTexts, parseExample } from '../../engine/spec/examples';
import { NotationError } from '../../engine/spec/notation';
import { formatAnswer, type Spec, type WrittenCase } from '../../engine/spec/spec';
import { readText } from '../../support/decode';
import { clip } from '../../support/words';
import { pagesWithFigures, withFigures } from './figures';
import { type Finding, findingsIn } from './finding';

const HINT_COUNT = 3;

/** What every problem needs: a statement and one solution. */
export function checkFolder(problem: Problem): Finding[] {
  const { fault } = problem.details;
  return [
    ...findingsIn('README.md', [fault && `${fault} See docs/spec.md for the form.`]),
    ...findingsIn('solution1.ts', [
      problem.references().length === 0 &&
        'Write a solution that you trust. It gives the answers for generated inputs.',
    ]),
  ];
}

/** What a shipped problem has to teach with. */
export function checkTeaching(problem: Problem): Finding[] {
  const references = problem.references();
  const { text, hints, followUps } = readExplanation(problem);
  const unexplained = references
    .map((file) => path.basename(file))
    .filter((name) => !text.includes(name));

  return [
    ...findingsIn('solution2.ts', [
      references.length < 2 &&
        'Write it: a shipped problem needs two references with different ideas.',
    ]),
    ...references.flatMap((file) =>
      findingsIn(path.basename(file), [
        !/Time O\([^]*space[\s*]+O\(/.test(readText(file)) &&
          'Its header must give the cost, as in "Time O(n), space O(1)."',
      ]),
    ),
    ...findingsIn('explanation.md', [
      hints.length < HINT_COUNT &&
        `It needs ${HINT_COUNT} hints, each as <details><summary>Hint 1</summary> … </details>.`,
      unexplained.length > 0 && `Add a section that explains and links ${unexplained.join(', ')}.`,
      followUps === undefined &&
        'Add a "## Follow-ups" section with the questions that interviewers ask.',
      followUps === '' &&
        'Its "## Follow-ups" section is empty. Add the questions that interviewers ask.',
    ]),
  ];
}

export function checkStatementExamples(problem: Problem, spec: Spec): Finding[] {
  if (problem.details.fault) return [];
  const wanted = spec.definition.examples.map((example) => written(spec, example));
  const stated = exampleTexts(problem.details.statement).map((text) => {
    try {
      return written(spec, parseExample(spec, text));
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return `unreadable (${error.message})`;
    }
  });
  const count = Math.max(wanted.length, stated.length);
  const differences = Array.from({ length: count }, (_, index) => {
    const [here, there] = [stated[index], wanted[index]].map((it) => clip(it ?? 'missing', 200));
    return (
      stated[index] !== wanted[index] &&
      `Example ${index + 1} is ${here} here, but ${there} in spec.ts. Make them the same.`
    );
  });
  return findingsIn('README.md', differences);
}

export function checkFigures(problem: Problem, spec: Spec): Finding[] {
  return pagesWithFigures(problem).flatMap(({ name, text }) => {
    try {
      const isStale = withFigures(text, spec) !== text;
      return findingsIn(name, [
        isStale && 'A figure does not match its input. Draw it again: node kata index',
      ]);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return findingsIn(name, [`A figure cannot be drawn. ${error.message}`]);
    }
  });
}

function written(spec: Spec, { input, output }: WrittenCase): string {
  return `${spec.format(input)} → ${formatAnswer(spec, output, input)}`;
}
