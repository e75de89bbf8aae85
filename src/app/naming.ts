// The one place that decides what a file under `solutions/` is, and which problem it belongs to.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import { SOURCE_FILE } from '../engine/compile/compile';
import { exactMatches, neetcodeProblem } from '../engine/library/lookup';
import type { Problem } from '../engine/library/problem';
import {
  type DefinedEntry,
  definedEntries,
  hasCode,
  mentionsEntry,
  solvesAnother,
} from './entries';

/** Code that the judge cannot run, but that someone clearly meant as an attempt. */
const OTHER_SOURCE = /\.(?:py|java|c|cc|cpp|cs|go|rs|rb|kt|swift|php|[jt]s\.txt)$/i;
const OWN_TEST = /\.(?:test|spec)\.[cm]?[jt]s$/i;
const SAVED_CASES = /\.cases\.txt$/i;
const NUMBERED = /^\[?(\d+)(?:[\]\s._-]+(.*))?$/;
/** `2026-12-29`, `20261229` or `29.12.2026`, and what parts it from the rest of a name. */
const DATE =
  /[[\s._-]*(?<!\d)(?:20\d\d(?:[\s._-]\d\d?[\s._-]\d\d?|[01]\d[0-3]\d)|\d\d?[._-]\d\d?[._-]20\d\d)(?!\d)[\]\s._-]*/;
/** NeetCode's GitHub sync writes `<course>/<its slug>/submission-3.js`. */
const SUBMISSION = /^submission-(\d+)\.\w+$/;
const NEETCODE_COURSE = 'Data Structures & Algorithms';

/** The learner's own `test` belongs to no problem. A `foreign` file is in another language. */
export type FileKind = 'code' | 'cases' | 'test' | 'foreign';

export function kindOf(file: string): FileKind | undefined {
  if (SAVED_CASES.test(file)) return 'cases';
  if (OWN_TEST.test(file)) return 'test';
  if (OTHER_SOURCE.test(file)) return 'foreign';
  return SOURCE_FILE.test(file) && !file.endsWith('.d.ts') ? 'code' : undefined;
}

export interface Match {
  problem?: Problem;
  /** The name is the problem's and nothing more, so the file is no helper. */
  isExact?: boolean;
  /** The name may as well be another problem's, as `2-keys-keyboard` is not problem 2. */
  isInDoubt?: boolean;
}

/** By the file's name, or by its folder's: `n-queens-ii/1.ts` is a first try, not problem 1. */
export function matchFile(problems: Problem[], file: string): Match {
  const [name, folder] = namesOf(file);
  if (isSubmission(file)) {
    const problem = neetcodeProblem(problems, folder) ?? onlyMatch(problems, folder);
    if (problem || isInCourse(file)) return { problem, isExact: problem !== undefined };
  }
  const isCode = kindOf(file) === 'code';
  const isSolved = (problem?: Problem): boolean =>
    isCode && !!problem && mentionsEntry(file, problem);

  const own = matchName(problems, name, isSolved);
  const isNumber = (text: string): boolean => /^\d+$/.test(text);
  let match = own;
  if (folder !== 'solutions' && !(own.problem && (!isNumber(name) || isNumber(folder)))) {
    const { problem, isExact } = matchName(problems, folder, isSolved);
    if (problem !== own.problem && (isExact || isSolved(problem))) match = { problem };
  }
  return match.isInDoubt && isCode && solvesAnother(file, match.problem!) ? {} : match;
}

function namesOf(file: string): [name: string, folder: string] {
  const { dir, name } = path.parse(file.replace(SAVED_CASES, '.txt').replace(OWN_TEST, '.ts'));
  return [name, path.basename(dir)];
}

function undated(name: string): string {
  return name.replace(DATE, ' ').trim();
}

function onlyMatch(problems: Problem[], name = ''): Problem | undefined {
  const matches = name === '' ? [] : exactMatches(problems, name);
  return matches.length === 1 ? matches[0] : undefined;
}

/** `52`, `n-queens-ii` and `52.n-queens-ii` are exact; `52-bitmask` and `n-queens-ii.v2` are not. */
function matchName(
  problems: Problem[],
  fullName: string,
  isSolved: (problem: Problem) => boolean,
): Match {
  const exact = onlyMatch(problems, fullName);
  if (exact) return { problem: exact, isExact: true };

  const name = undated(fullName);
  const stemOf = (text: string): string => text.replace(/^\d+$/, '').split(/\.| \(| copy\b| - /)[0];
  // A slug wins over a number, since it may start with one: `01-matrix.v2`.
  const bySlug = onlyMatch(problems, stemOf(name).replace(/^\[?\d+\]?$/, ''));
  if (bySlug) return { problem: bySlug };
  const [, number, rest = ''] = NUMBERED.exec(name) ?? [];
  const [byNumber, byName] = [onlyMatch(problems, number), onlyMatch(problems, stemOf(rest))];
  if (byNumber && byName && byNumber !== byName) {
    // `0876-hand-of-straights` names two problems, so only the code can tell.
    const solved = [byNumber, byName].filter(isSolved);
    return solved.length === 1 ? { problem: solved[0] } : {};
  }
  return byName ? { problem: byName } : { problem: byNumber, isInDoubt: byNumber !== undefined };
}

/**
 * Whether a file that matches no problem can be left out with no failure: it is for a problem that
 * the library lacks, such as `1249.minimum-remove.js`, or NeetCode's sync wrote it in another
 * language. If not, its name may be a typo, and the learner expects it to be judged.
 */
export function isForUnshipped(problems: Problem[], file: string): boolean {
  const [name, folder] = namesOf(file).map(undated);
  const isCode = kindOf(file) === 'code';
  const defined = (): DefinedEntry[] => (isCode ? definedEntries(file, problems) : []);
  const fitsTitle = (title: string): boolean =>
    defined().every((entry) => entry.isHelper || isVariant(title, entry));
  if (isSubmission(file)) return isInCourse(file) || fitsTitle(folder);

  const [, number, title] = NUMBERED.exec(name) ?? NUMBERED.exec(folder) ?? [];
  if (number && problems.some((problem) => problem.number === Number(number))) return false;
  if (number && title) return fitsTitle(title);
  if (!number && (name.split(/[-_ ]/).length < 2 || !isCode || !hasCode(file))) return false;
  const isNear = ({ slug }: Problem): boolean => distance(name.toLowerCase(), slug) <= 2;
  return !problems.some(isNear) && defined().length === 0;
}

/** Problems that share an entry share a word too: House Robber III has a `rob` of its own. */
function isVariant(title: string, { name, problem }: DefinedEntry): boolean {
  // After the whole of a shipped title, a sequel has a numeral or "with". `coin-change-retry` has not.
  const [, after] = title.toLowerCase().replace(/[\s_]/g, '-').split(problem.slug);
  if (after !== undefined) return /^-(?:[ivx]+\b(?!\d)|with-)/.test(after);
  const known = `${name} ${problem.slug} ${problem.details.titleZh ?? ''}`.toLowerCase();
  const words = title.toLowerCase().match(/[a-z]{4,}|\p{Script=Han}{2}/gu) ?? [];
  return words.some((word) => known.includes(word.replace(/s$/, '')));
}

export function isSubmission(file: string): boolean {
  return SUBMISSION.test(path.basename(file));
}

function isInCourse(file: string): boolean {
  return path.basename(path.resolve(file, '..', '..')) === NEETCODE_COURSE;
}

/** The submissions of the file's folder that the judge can run, oldest first; or else the file. */
export function versionsOf(file: string): string[] {
  if (!isSubmission(file) || kindOf(file) !== 'code') return [file];
  const folder = path.dirname(file);
  const numberOf = (name: string): number => Number(SUBMISSION.exec(name)![1]);
  return readdirSync(folder)
    .filter((name) => isSubmission(name) && kindOf(name) === 'code')
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((name) => path.join(folder, name));
}

/** A folder of submissions is one attempt, which is the last of them. */
export function isSuperseded(file: string): boolean {
  return versionsOf(file).at(-1) !== file;
}
