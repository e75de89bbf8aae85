// The words and the look of the note that points at a line.
import type * as Diff from 'diff';
import type { Repair, Result, Suspect, Symptom } from '../engine/judge/result';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { displayPath } from '../support/files';
import { plural } from '../support/words';
import { fit, paragraphs, printable, type Style, wrap } from './style';
import { commandLine } from './values';

const MAX_CALLS_SHOWN = 4;

export function suspectText(note: Suspect, result: Result, root: string): string {
  const place = ({ file, line }: { file: string; line: number }): string =>
    `line ${line}${file === result.file ? '' : ` of ${displayPath(file, root)}`}`;
  const { finding } = note;
  const why = finding.kind === 'repair' ? repairText(finding, place) : symptomText(finding);
  return `Look at ${place(note)}. ${why}`;
}

function repairText(
  { changes, isMissing, others, passes }: Repair,
  place: (it: Repair['others'][number]) => string,
): string {
  const cases =
    passes === 'all' ? 'every case' : 'every small case, though it is slow on the large ones';
  if (isMissing) return `One more statement next to it passes ${cases}.`;
  if (changes === 1) return `One small change there passes ${cases}.`;
  if (others.length === 0) return `Changing it in ${changes} places passes ${cases}.`;
  return `Changing it and ${listed([...new Set(others.map(place))])} a little passes ${cases}.`;
}

function symptomText(symptom: Symptom): string {
  switch (symptom.kind) {
    case 'bad-index': {
      const { array, index, length } = symptom;
      const fault = /^\d+$/.test(index)
        ? `its length is ${length}`
        : `an index must be a whole number from 0 up`;
      return `On this input it read ${array}[${index}] and got undefined: ${fault}.`;
    }
    case 'nan':
      return `On this input ${symptom.code} gave NaN, because it was ${symptom.values}.`;
    case 'mixed-types':
      return `On this input it compared ${symptom.left} with ${symptom.right}. A string is never strictly equal to a number.`;
    case 'shared-rows':
      return `The ${plural(symptom.rows, 'row')} made there are one array, so a change to one row changes them all.`;
    case 'changed-later':
      return `It stored ${symptom.array} there as ${symptom.was}, and then changed that same array to ${symptom.now}. What was stored changed with it.`;
    case 'text-sort':
      return `It sorted numbers as text, which put ${symptom.before} before ${symptom.after}.`;
    case 'no-return':
      return `On this input ${symptom.call} ended after that line without a return, so it gave undefined.`;
    case 'stuck-loop': {
      const state = symptom.variables.map(({ name, value }) => `${name} = ${value}`);
      return `On this input that loop keeps coming round with ${listed(state)}.`;
    }
    case 'endless-recursion': {
      const [first, ...rest] = symptom.calls;
      const chain =
        rest.length > MAX_CALLS_SHOWN ? [...rest.slice(0, MAX_CALLS_SHOWN), 'more'] : rest;
      return `On this input ${first} calls itself again there${rest.length > 0 ? `, through ${listed(chain)}` : ''}.`;
    }
  }
}

function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items[0];
}

export function suspectLines(note: Suspect, result: Result, root: string, style: Style): string[] {
  const words = wrap(style.colors.yellow(printable(suspectText(note, result, root))), style.width);
  const code = codeOrChange(note, revealedDiff(note, root), style);
  return paragraphs([[...words, ...code], nextSteps(note, result)]);
}

/** The line that a note is about, or the change once it has been revealed. */
export function codeOrChange(
  note: { line: number; code: string },
  change: string | undefined,
  { colors, width }: Style,
): string[] {
  const diff = change?.split('\n');
  const paint = (line: string): string =>
    (line[0] === '+' ? colors.green : line[0] === '-' ? colors.red : colors.dim)(line);
  // A change is never cut short, since its end may be the point.
  return diff
    ? ['', ...diff.map((line) => paint(printable(line))), '', colors.dim('Your file is unchanged.')]
    : [fit(printable(`> ${note.line} | ${note.code}`), width)];
}

function nextSteps({ finding, isRevealed }: Suspect, { seed: used, failure }: Result): string[] {
  if (!failure?.replay) return [];
  // The replay names the file unless it is the usual attempt, and so must these.
  const [, number, , ...file] = failure.replay;
  const seed = used === DEFAULT_SEED ? [] : ['--seed', String(used)];
  const watch = `Watch it run:     ${commandLine(['trace', number, ...file])}`;
  const reveal = `Show the change:  ${commandLine(['judge', number, ...file, ...seed, '--reveal'])}`;
  return finding.kind === 'repair' && !isRevealed ? [watch, reveal] : [watch];
}

/** The change in the unified format, but only once the learner has asked for it. */
export function revealedDiff({ finding, isRevealed }: Suspect, root: string): string | undefined {
  return finding.kind === 'repair' && isRevealed ? diffOf(finding.files, root) : undefined;
}

export function diffOf(files: Repair['files'], root: string): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few runs show a diff
  const { structuredPatch } = require('diff') as typeof Diff;
  const lines = files.flatMap(({ file, before, after }) =>
    structuredPatch('', '', before, after, '', '', { context: 1 }).hunks.flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@ ${displayPath(file, root)}`,
      ...hunk.lines.filter((line) => !line.startsWith('\\')),
    ]),
  );
  return lines.join('\n');
}
