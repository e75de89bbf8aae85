import path from 'node:path';
import { type Location, SOURCE_FILE } from '../engine/compile/compile';
import type { Note, Result, Usage } from '../engine/judge/result';
import { readText } from '../support/decode';
import { displayPath } from '../support/files';
import { clip, seconds } from '../support/words';
import { disagreementText, draftText, missingCheckText } from './drafts';
import { fasterText, growthText, spaceText } from './growth';
import { repairText } from './repair';
import { slowText } from './slow';
import { trapText } from './traps';
import { placeText } from './values';

/** The words of every note. Paths are shown relative to `root`. */
export function noteText(note: Note, result: Result, root: string): string {
  const { number } = result.problem;
  switch (note.kind) {
    case 'suspect':
      return repairText(note, result, root);
    case 'trap':
      return trapText(note);
    case 'too-large':
      return `The code is too long to measure its cost or to look for a faulty line: it has ${note.excess}. Move what the solution does not need into another file, and do not import it.`;
    case 'slow':
      return slowText(note, result);
    case 'no-repair':
      return `There is no change to show: the search found no small one that is clearly the repair. For a hint: node kata hint ${number}`;
    case 'mistake':
      return `${note.isExact ? 'Your' : 'Most of your'} answers match a solution that ${note.flaw}.`;
    case 'growth':
      return (
        growthText(note.scaling) +
        (result.growth ? '' : ` For the plot: node kata judge ${number} --growth`)
      );
    case 'faster-exists':
      return fasterText(note);
    case 'rule': {
      const { file, line } = note.location;
      const place = `Line ${line}${file === result.file ? '' : ` of ${displayPath(file, root)}`}`;
      return `${place} uses ${note.used}, which breaks a rule of the statement: ${note.rule}.`;
    }
    case 'space':
      return spaceText(note.space, note.allowed, note.isFollowUp);
    case 'leaked-state':
      return (
        'This case passes when it runs alone, so state is leaking in from earlier cases. As on ' +
        'LeetCode, the file is loaded once: move its top-level and static variables inside.'
      );
    case 'old-api':
      return (
        'This looks written for the old priority-queue API. In version 6, as on LeetCode, dequeue() ' +
        'and front() return the item itself (drop .element), and the constructor takes a function: ' +
        'new MinPriorityQueue((item) => item.cost), not { priority: … }.'
      );
    case 'loose-boolean':
      return 'It returns 1 and 0 for true and false. JavaScript gets away with that on LeetCode, but an interviewer expects a boolean.';
    case 'loose-number':
      return 'It returns numbers as strings, such as "1". The keys of an object, the parts from split() and the result of toFixed() are always strings. JavaScript gets away with that on LeetCode, but an interviewer expects numbers: use Number(text), or a Map.';
    case 'near-limit':
      return usageText(note.usage);
    case 'coverage':
      return coverageText(note.unreached, root);
    case 'types':
      return note.isTypeScript
        ? "LeetCode's compiler flags raise no error."
        : 'JavaScript has no types to check.';
    case 'type-error':
      return `${placeText(note.location, root)} TS${note.code}: ${note.message}`;
    case 'draft':
      return draftText(result, note.why);
    case 'disagreement':
      return disagreementText(note, root);
    case 'missing-check':
      return missingCheckText(note, root);
    case 'unfinished-spec':
      return `The fault may be this draft's, whose spec.ts still has a todo: ${note.todo}`;
    case 'no-growth':
      return note.hasInputs
        ? 'Growth is measured once the small cases pass.'
        : 'This problem has no inputs of rising size, so its growth cannot be measured.';
    case 'no-explanation':
      return `The verdict stands, but explaining it failed. ${note.error}`;
    case 'edited-stub':
      return `This judged the problem's own stub.ts, which an update may replace. Move your code to solutions/ with: npm start ${number}`;
    case 'saved-case': {
      const fault = note.broken ? `It breaks a constraint: ${note.broken}.` : note.error;
      return `Correct or delete ${displayPath(note.file, root)}:${note.line}, which was not run. ${fault}`;
    }
    case 'not-recorded':
      return note.fault;
    case 'other-attempt':
      return `${displayPath(note.file, root)}: ${note.verdict}`;
    case 'hidden-problem':
      return hiddenText({ number, ...note }, root);
    case 'unshipped':
      return unshippedText(note.files, root);
    case 'stray-file':
      return strayText(note.file, root);
  }
}

function coverageText(unreached: Location[], root: string): string {
  if (unreached.length === 0) return 'The cases reach every statement of your code.';
  const rows = unreached.map(({ file, line, column }) => {
    const lines = readText(file).split('\n');
    const code = lines[line - 1].slice(column - 1).trim();
    return `${displayPath(file, root)}:${line}  ${clip(code, 60)}`;
  });
  return ['No case reaches this code:', ...rows].join('\n');
}

export function usageText({ limit, used, allowed, slowest }: Usage): string {
  if (limit === 'memoryMb') return `It used ${Math.round(used)} MB of the ${allowed} MB allowed.`;
  const subject = limit === 'caseMs' ? `"${slowest}"` : 'All cases';
  return `${subject} took ${seconds(used)} of the ${seconds(allowed)} allowed.`;
}

export function hiddenText(
  { number, folder, hides = '' }: { number: number; folder: string; hides?: string },
  root: string,
): string {
  const [own, other] = [displayPath(folder, root), path.basename(hides)];
  return `Two problems have the number ${number}. Your own ${own} is used, and ${other} is hidden. To use that one instead, move ${own} out of problems/. Your attempts stay as they are.`;
}

/** One line, however many files there are. */
export function unshippedText(files: string[], root: string): string {
  const subject = ([first, ...others]: string[]): string =>
    others.length === 0
      ? `${displayPath(first, root)} is`
      : `${others.length + 1} files, such as ${displayPath(first, root)}, are`;
  const code = files.filter((file) => SOURCE_FILE.test(file));
  const foreign = files.filter((file) => !SOURCE_FILE.test(file));
  const problems = code.length === 1 ? 'a problem' : 'problems';
  const lines = [
    code.length > 0 &&
      `${subject(code)} for ${problems} that interview-kata does not ship. To add one: node kata new page.txt`,
    foreign.length > 0 && `${subject(foreign)} left out: only .ts and .js files can be judged.`,
  ];
  return lines.filter(Boolean).join('\n');
}

export function strayText(file: string, root: string): string {
  const why = SOURCE_FILE.test(file)
    ? 'its name and its code do not point to one problem, and no attempt imports it. Name it after its problem, like 52.ts'
    : file.endsWith('.cases.txt')
      ? "its name is not a problem's. Name it like 52.cases.txt"
      : 'only .ts and .js files can be. Rename it';
  return `${displayPath(file, root)} was not judged: ${why}, or move it out of solutions/.`;
}
