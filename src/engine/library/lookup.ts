import { distance } from 'fastest-levenshtein';
import { UserError } from '../../support/errors';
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
const folderKeysByName = new Map<string, string[]>();

function folderKeys({ number, slug, folderName }: Problem): string[] {
  const keys = folderKeysByName.get(folderName) ?? [keyOf(slug), keyOf(`${number}${slug}`)];
  folderKeysByName.set(folderName, keys);
  return keys;
}

function titleKeys({ number, details: { title, titleZh = title } }: Problem): string[] {
  return [title, titleZh].flatMap((name) => [keyOf(name), keyOf(`${number}${name}`)]);
}

/** The problems with exactly this number, slug, folder or title. Titles cost a read, so come last. */
export function exactMatches(problems: Problem[], name: string): Problem[] {
  const number = /^#?(\d+)\.?$/.exec(name.normalize('NFKC').trim())?.[1];
  if (number) return problems.filter((problem) => problem.number === Number(number));
  const key = keyOf(name);
  const byFolder = problems.filter((problem) => folderKeys(problem).includes(key));
  return byFolder.length > 0 ? byFolder : problems.filter((it) => titleKeys(it).includes(key));
}

export function findProblem(problems: Problem[], query: string): Problem {
  // A shell completes a folder as `problems/0052-n-queens-ii/`.
  const name =
    /(?:^|[\\/])problems[\\/]([^\\/]+)(?:[\\/](?:spec\.ts)?)?$/.exec(query)?.[1] ?? query;
  const key = keyOf(name);
  const keysOf = (problem: Problem): string[] => [...folderKeys(problem), ...titleKeys(problem)];

  let matches = exactMatches(problems, name);
  // A number is never partial: 52 must not quietly become 152.
  if (matches.length === 0 && /\D/.test(key)) {
    matches = problems.filter((problem) => keysOf(problem).some((own) => own.includes(key)));
  }
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new UserError(`"${query}" fits ${matches.length} problems. Name one:${listed(matches)}`);
  }

  const distanceTo = (problem: Problem): number =>
    Math.min(...keysOf(problem).map((own) => distance(key, own)));
  const near = problems
    .filter((problem) => distanceTo(problem) <= key.length / 3)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  const advice = near.length > 0 ? `Did you mean:${listed(near)}` : 'See them all: node kata list';
  throw new UserError(`No problem is called "${query}". ${advice}`);
}

function listed(problems: Problem[]): string {
  const rows = problems
    .slice(0, MAX_CANDIDATES)
    .map((it) => `\n  ${it.heading} (${it.folderName})`);
  const more = problems.length - rows.length;
  return rows.join('') + (more > 0 ? `\n  and ${more} more` : '');
}
