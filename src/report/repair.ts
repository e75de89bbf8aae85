// The words and the look of the note that points at the faulty line.
import type * as Diff from 'diff';
import { isPartial, type Repair, type Result, type SourceLine } from '../engine/judge/result';
import { DEFAULT_SEED } from '../engine/spec/inputs';
import { displayPath } from '../support/files';
import { listed } from '../support/words';
import { fit, paragraphs, printable, type Style, wrap } from './style';
import { commandLine } from './values';

export function repairText(note: Repair, result: Result, root: string): string {
  const [first, ...others] = note.places.map(
    ({ file, line }) =>
      `line ${line}${file === result.file ? '' : ` of ${displayPath(file, root)}`}`,
  );
  const { rules, isMissing, passes } = note;
  if (isPartial(note)) {
    const isMissingOne = isMissing && others.length === 0;
    const line = isMissingOne ? 'A missing statement next to it explains' : 'This line explains';
    const subject = others.length > 0 ? `This line and ${listed(others)} explain` : line;
    const what = passes === 'shown' ? 'the input above' : 'some of the cases that fail';
    return `Look at ${first}. ${subject} ${what}. Other cases fail for another reason.`;
  }
  const cases =
    passes === 'all' ? 'every case' : 'every small case, though it is slow on the large ones';
  const change =
    others.length > 0
      ? `Changing it and ${listed(others)} a little`
      : rules.length > 1
        ? `Changing it in ${rules.length} places`
        : `One ${isMissing ? 'more statement next to it' : 'small change there'}`;
  const doubt = note.isDoubtful ? ' But that may only work around the fault.' : '';
  return `Look at ${first}. ${change} passes ${cases}.${doubt}`;
}

export function repairLines(note: Repair, result: Result, root: string, style: Style): string[] {
  const words = wrap(style.colors.yellow(printable(repairText(note, result, root))), style.width);
  const code = note.isRevealed
    ? changeLines(diffOf(note.files, root), style)
    : note.places.flatMap((it) => placeLines(it, root, style));
  return paragraphs([[...words, ...code], nextSteps(note, result)]);
}

/** The place stands on a line of its own, so that a terminal makes a link of it. */
export function placeLines({ file, line, code }: SourceLine, root: string, style: Style): string[] {
  const place = printable(`${displayPath(file, root)}:${line}`);
  return [place, fit(printable(`> ${line} | ${code}`), style.width)];
}

/** A change is never cut short, since its end may be the point. */
export function changeLines(diff: string, { colors }: Style): string[] {
  const paint = (line: string): string =>
    (line[0] === '+' ? colors.green : line[0] === '-' ? colors.red : colors.dim)(printable(line));
  return ['', ...diff.split('\n').map(paint), '', colors.dim('Your file is unchanged.')];
}

function nextSteps({ isRevealed, isDoubtful }: Repair, { seed: used, failure }: Result): string[] {
  if (!failure?.replay) return [];
  // The replay names the file unless it is the usual attempt, and so must these.
  const [, number, , ...file] = failure.replay;
  const seed = used === DEFAULT_SEED ? [] : ['--seed', String(used)];
  const watch = `Watch it run:     ${commandLine(['trace', number, ...file])}`;
  const reveal = `Show the change:  ${commandLine(['judge', number, ...file, ...seed, '--reveal'])}`;
  return isRevealed || isDoubtful ? [watch] : [watch, reveal];
}

/** It has the change only once the learner has asked for it. */
export function repairJson(note: Repair, root: string): object {
  const lines = note.places.filter(({ file }) => file === note.file).map(({ line }) => line);
  return {
    file: displayPath(note.file, root),
    line: note.line,
    lines: lines.sort((a, b) => a - b),
    partial: isPartial(note),
    diff: note.isRevealed ? diffOf(note.files, root) : undefined,
  };
}

/** In the unified format. */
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
