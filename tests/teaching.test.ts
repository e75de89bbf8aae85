// What every shipped problem owes a learner. A user's own problems owe none of it.
import fs from 'node:fs';
import path from 'node:path';
import { readApproaches, readExplanation } from '../src/engine/library/explanation';
import { readLessons } from '../src/engine/library/lessons';
import { listProblems, looksShipped } from '../src/engine/library/problem';
import { workspaceAt } from '../src/engine/library/workspace';
import { REPO } from './support/practice-folder';

const SHIPPED = listProblems(workspaceAt(REPO)).filter(looksShipped);
const PATTERNS = readLessons()
  .filter(({ isPattern }) => isPattern)
  .map(({ name }) => name);

test.each([
  ['blind75', 75],
  ['grind75', 75],
  ['hot100', 100],
  ['neetcode150', 150],
  ['top150', 150],
])('the list %s is complete', (list, size) => {
  expect(SHIPPED.filter(({ details }) => details.lists.includes(list))).toHaveLength(size);
});

test.each(PATTERNS)('the pattern %s has at least two problems', (name) => {
  expect(SHIPPED.filter(({ details }) => details.patterns.includes(name)).length).toBeGreaterThan(
    1,
  );
});

describe.each(SHIPPED.map((problem) => [problem.folderName, problem] as const))(
  '%s',
  (_, problem) => {
    const { text, followUps = '' } = readExplanation(problem);

    test('names its patterns, and links to files that exist', () => {
      const { patterns, statement } = problem.details;
      expect(PATTERNS).toEqual(expect.arrayContaining(patterns));
      for (const name of patterns) expect(text).toContain(`(../../patterns/${name}.md)`);
      expect(statement).not.toContain('patterns/');
      const links = [
        ...text.matchAll(/\]\(([\w./-]+\.(?:md|ts)|\.\.\/[\w./-]+)(?:#[\w-]+)?\)/g),
      ].map((match) => match[1]);
      expect(links.filter((link) => !fs.existsSync(path.join(problem.folder, link)))).toEqual([]);
    });

    test('shows how to find the answer, and has hints for each workable approach', () => {
      if (problem.details.difficulty !== 'easy') expect(text).toContain('\n## How to find it\n');
      const approaches = readApproaches(problem);
      expect(text.match(/^<!-- pattern: /gm)).toHaveLength(approaches.length);
      for (const { file, patterns, fallsShort, hints } of approaches) {
        expect(PATTERNS).toEqual(expect.arrayContaining(patterns));
        expect([file, fallsShort || hints.length > 0]).toEqual([file, true]);
        for (const { step } of hints) expect(fs.readFileSync(file, 'utf8')).toContain(step || '\0');
      }
    });

    test('has numbered steps, and an answer of two to four sentences to each follow-up', () => {
      expect(text.slice(text.indexOf('\n## Solution'))).toMatch(/^1\. [^]*^2\. /m);
      const questions = followUps.split(/^- /m).slice(1);
      expect(questions.length).toBeGreaterThanOrEqual(2);
      for (const question of questions) {
        const answer = /<summary>Answer<\/summary>([^]*)<\/details>/.exec(question)?.[1] ?? '';
        const sentences =
          answer.replace(/`[^`]*`/g, 'Code').match(/[.?]["')]?(?=\s*$|\s+[^a-z\s])/g) ?? [];
        expect([answer, sentences.length]).toEqual([
          answer,
          Math.min(4, Math.max(2, sentences.length)),
        ]);
      }
    });
  },
);
