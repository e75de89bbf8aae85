// The one place that decides what a file under `solutions/` is, and which problem it belongs to.
import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import { SOURCE_FILE } from '../engine/compile/compile';
import { exactMatches } from '../engine/library/lookup';
import type { Problem } from '../engine/library/problem';
import { readText } from '../support/decode';
import { isFile } from '../support/files';
import { declaredNames, findAll, languageOf, nameOf, parse } from '../engine/syntax/parse';

/** Code that the judge cannot run, but that someone clearly meant as an attempt. */
const OTHER_SOURCE = /\.(?:py|java|c|cc|cpp|cs|go|rs|rb|kt|swift|php|[jt]s\.txt)$/i;
const OWN_TEST = /\.(?:test|spec)\.[cm]?[jt]s$/i;
const SAVED_CASES = /\.cases\.txt$/i;
const NUMBERED = /^\[?(\d+)(?:[\]\s._-]+(.*))?$/;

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
  const own = matchName(problems, name);
  const isNumber = (text: string): boolean => /^\d+$/.test(text);
  let match = own;
  if (folder !== 'solutions' && !(own.problem && (!isNumber(name) || isNumber(folder)))) {
    const byFolder = matchName(problems, folder);
    if (byFolder.isExact && byFolder.problem !== own.problem) match = { problem: byFolder.problem };
  }
  const isOthers =
    match.isInDoubt && kindOf(file) === 'code' && solvesAnother(file, match.problem!);
  return isOthers ? {} : match;
}

function namesOf(file: string): [name: string, folder: string] {
  const { dir, name } = path.parse(file.replace(SAVED_CASES, '.txt').replace(OWN_TEST, '.ts'));
  return [name, path.basename(dir)];
}

/** `52`, `n-queens-ii` and `52.n-queens-ii` are exact; `52-bitmask` and `n-queens-ii.v2` are not. */
function matchName(problems: Problem[], name: string): Match {
  const only = (part = ''): Problem | undefined => {
    const matches = part === '' ? [] : exactMatches(problems, part);
    return matches.length === 1 ? matches[0] : undefined;
  };
  const exact = only(name);
  if (exact) return { problem: exact, isExact: true };

  const stemOf = (text: string): string => text.replace(/^\d+$/, '').split(/\.| \(| copy\b| - /)[0];
  // A slug wins over a number, since it may start with one: `01-matrix.v2`.
  const bySlug = only(stemOf(name).replace(/^\[?\d+\]?$/, ''));
  if (bySlug) return { problem: bySlug };
  const [, number, rest = ''] = NUMBERED.exec(name) ?? [];
  const [byNumber, byName] = [only(number), only(stemOf(rest))];
  // `51-n-queens-ii` names two problems, and a guess could judge it against the wrong one.
  if (byNumber && byName && byNumber !== byName) return {};
  return byName ? { problem: byName } : { problem: byNumber, isInDoubt: byNumber !== undefined };
}

/** Whether the file has code, but nowhere the name that the problem calls. */
export function lacksEntry(file: string, problem: Problem): boolean {
  const tree = treeOf(file);
  if (!tree || declaredNames(tree).length === 0) return false;
  const entries = entriesOf(problem);
  return (
    entries.length > 0 && !findAll(tree, 'Identifier').some(({ name }) => entries.includes(name))
  );
}

/** A default export can stand in for the entry, whatever it is called. */
function solvesAnother(file: string, problem: Problem): boolean {
  if (!lacksEntry(file, problem)) return false;
  const tree = treeOf(file)!;
  const isModuleExports = findAll(tree, 'AssignmentExpression').some(
    ({ left }) => left.type === 'MemberExpression' && nameOf(left.object) === 'module',
  );
  return !isModuleExports && findAll(tree, 'ExportDefaultDeclaration').length === 0;
}

/**
 * Whether a file that matches no problem is for one that the library lacks, such as
 * `1249.minimum-remove.js`. If not, its name may be a typo, and the learner expects it to be judged.
 */
export function isForUnshipped(problems: Problem[], file: string): boolean {
  const [name, folder] = namesOf(file);
  const [, number, rest] = NUMBERED.exec(name) ?? NUMBERED.exec(folder) ?? [];
  const words = number ? rest : name;
  if (number && problems.some((problem) => problem.number === Number(number))) return false;
  if (number && words) return true;
  if (!number && name.split(/[-_ ]/).length < 2) return false;

  const isNear = ({ slug }: Problem): boolean => distance(name.toLowerCase(), slug) <= 2;
  const tree = kindOf(file) === 'code' ? treeOf(file) : undefined;
  const declared = tree ? declaredNames(tree) : [];
  if (!number && declared.length === 0) return false;
  return !problems.some(
    (it) => isNear(it) || entriesOf(it).some((entry) => declared.includes(entry)),
  );
}

const entriesByFolder = new Map<string, string[]>();

/** From the stub, which is far cheaper to read than the spec. */
function entriesOf(problem: Problem): string[] {
  if (!entriesByFolder.has(problem.folder)) {
    const tree = treeOf(problem.file('stub.ts'));
    entriesByFolder.set(problem.folder, tree ? declaredNames(tree) : []);
  }
  return entriesByFolder.get(problem.folder)!;
}

function treeOf(file: string): ReturnType<typeof parse> {
  return isFile(file) ? parse(readText(file), languageOf(file)) : undefined;
}
