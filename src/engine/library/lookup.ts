import { distance } from 'fastest-levenshtein';
import { UserError } from '../../support/errors';
import { readLessons } from './lessons';
import type { Problem } from './problem';

const MAX_CANDIDATES = 8;

/** Letter case, spaces and punctuation never tell two names apart. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+(?=\d)/, '');
}

/** Matching a folder of attempts asks for each problem's keys many times. */
function keysFrom(namesOf: (problem: Problem) => string[]): (problem: Problem) => string[] {
  const known = new WeakMap<Problem, string[]>();
  return (problem) => {
    if (!known.has(problem)) known.set(problem, namesOf(problem).map(keyOf));
    return known.get(problem)!;
  };
}

const folderKeys = keysFrom(({ number, slug }) => [slug, `${number}${slug}`]);
const titleKeys = keysFrom(({ number, details: { title, titleZh = title } }) =>
  [title, titleZh].flatMap((name) => [name, `${number}${name}`]),
);
const neetcodeKeys = keysFrom(({ details }) => (details.neetcode ? [details.neetcode] : []));

/**
 * The problems with exactly this number, slug, folder, title or NeetCode slug. The last two cost a
 * read, so come last.
 */
export function exactMatches(problems: Problem[], name: string): Problem[] {
  const number = /^#?(\d+)\.?$/.exec(name.normalize('NFKC').trim())?.[1];
  if (number) return problems.filter((problem) => problem.number === Number(number));
  const key = keyOf(name);
  for (const keysOf of [folderKeys, titleKeys, neetcodeKeys]) {
    const matches = problems.filter((problem) => keysOf(problem).includes(key));
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The problem that NeetCode means by this slug, even if another has it as its own. */
export function neetcodeProblem(problems: Problem[], slug: string): Problem | undefined {
  const problem = problems.find(({ details }) => details.neetcode === slug);
  return problem ?? problems.find((it) => it.slug === slug);
}

export function findProblem(problems: Problem[], query: string): Problem {
  // A shell completes a folder as `problems/0052-n-queens-ii/`.
  const name =
    /(?:^|[\\/])problems[\\/]([^\\/]+)(?:[\\/](?:spec\.ts)?)?$/.exec(query)?.[1] ?? query;
  const key = keyOf(name);
  const keysOf = (problem: Problem): string[] => [...folderKeys(problem), ...titleKeys(problem)];

  let matches = exactMatches(problems, name);
  // A number is never partial: 52 must not quietly become 152.
  const isPart = matches.length === 0 && /\D/.test(key);
  const containing = isPart
    ? problems.filter((it) => keysOf(it).some((own) => own.includes(key)))
    : [];
  if (isPart) matches = containing.filter((problem) => startsWord(problem, key));
  if (matches.length === 1) return matches[0];

  const lesson = readLessons().find((it) => [it.name, it.title].map(keyOf).includes(key));
  const forLesson = lesson ? `\nFor the lesson of that name: node kata learn ${lesson.name}` : '';
  if (matches.length > 1) {
    const fits = `"${query}" fits ${matches.length} problems.`;
    throw new UserError(`${fits} Name one:${listed(matches)}${forLesson}`);
  }
  if (lesson) throw new UserError(`No problem is called "${query}".${forLesson}`);

  const distanceTo = (problem: Problem): number =>
    Math.min(...keysOf(problem).map((own) => distance(key, own)));
  const near = problems
    .filter((problem) => distanceTo(problem) <= key.length / 3 || containing.includes(problem))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const advice = near.length > 0 ? `Did you mean:${listed(near)}` : 'See them all: node kata list';
  throw new UserError(`No problem is called "${query}". ${advice}`);
}

/** A part of a name starts where a word does: "heap" is not a part of "Cheapest Flights". */
function startsWord({ number, folderName, heading, details }: Problem, key: string): boolean {
  return [folderName, heading, `${number}${details.titleZh ?? ''}`].some((name) =>
    [...name.matchAll(/(?<![a-z])./gi)].some(({ index }) =>
      keyOf(name.slice(index)).startsWith(key),
    ),
  );
}

function listed(problems: Problem[]): string {
  const rows = problems
    .slice(0, MAX_CANDIDATES)
    .map((it) => `\n  ${it.heading} (${it.folderName})`);
  const more = problems.length - rows.length;
  return rows.join('') + (more > 0 ? `\n  and ${more} more` : '');
}
