// The words and the look of the note that says why an attempt is slow.
import type { Result, Slow, Waste } from '../engine/judge/result';
import { displayPath } from '../support/files';
import { grouped, plural } from '../support/words';
import { paragraphs, printable, type Style, wrap } from './style';
import { changeLines, diffOf, placeLines } from './repair';
import { commandLine } from './values';

const MAX_INPUT_SHOWN = 90;

export function slowText(note: Slow, { problem }: Result): string {
  const { input, size, line, waste, isByValue } = note;
  const on = `On ${input.length <= MAX_INPUT_SHOWN ? input : `an input of size ${grouped(size)}`},`;
  if ('call' in waste) return `${on} ${repeatText(waste, `line ${line}`)}`;
  const rethink = `It needs another idea. For a hint: node kata hint ${problem.number}`;
  switch (waste.kind) {
    case 'choices':
      return `${on} ${waste.name} was called ${plural(waste.times, 'time')}, as it tries one sequence of choices after another. ${rethink}`;
    case 'many-keys':
      return `${on} the memo of ${waste.name} got ${grouped(waste.times)} different keys. ${waste.parameter ?? 'The key'} takes too many values, so the lookup on line ${line} seldom helps.`;
    case 'built-in': {
      const subject = waste.name === 'long key' ? 'the lookup by a long key' : `the ${waste.name}`;
      const when = waste.times === 1 ? 'once' : `${grouped(waste.times)} times`;
      return `${on} ${subject} on line ${line} ran ${when}, and took ${plural(waste.steps, 'step')} in all. It looks like one step, but it goes through the items.`;
    }
    case 'logging':
      return `Logging is what broke the limit. ${on} the log on line ${line} ran ${plural(waste.times, 'time')}, and took ${plural(waste.steps, 'step')}. Remove it, or log less.`;
    case 'loops': {
      const again =
        waste.outerLine === undefined || waste.outerLine === line
          ? ''
          : ` It starts again at every turn of the loop on line ${waste.outerLine}.`;
      const values = isByValue ? ' Larger numbers in the input mean more turns.' : '';
      return `${on} the loop on line ${line} turned ${plural(waste.steps, 'time')}.${again}${values} ${rethink}`;
    }
  }
}

function repeatText(waste: Extract<Waste, { call: string }>, line: string): string {
  const times = plural(waste.times, 'time');
  const solved = `${waste.call} was solved ${times}`;
  const despiteMemo = `${solved}, although it has a memo.`;
  const queued = `${waste.call} was put in the queue ${times}.`;
  const expanded = `${waste.call} was expanded ${times}.`;
  switch (waste.kind) {
    case 'no-memo': {
      const apart = waste.parameter ? ` Only ${waste.parameter} differed.` : '';
      return `${solved}.${apart} Nothing keeps its answer, so the same work is done again.`;
    }
    case 'key-always-new':
      return `${despiteMemo} Only ${waste.parameter} differed, and that makes the key on ${line} a new one.`;
    case 'memo-ignored':
      return `${despiteMemo} The memo held ${waste.held}, and ${line} treats that as "not there".`;
    case 'new-memo':
      return `${despiteMemo} These calls do not share one ${waste.table}: each gets a new, empty one.`;
    case 'not-stored':
      return `${despiteMemo} The answer that ${line} returns is not stored in it.`;
    case 'not-found':
      return `${despiteMemo} Its answer was stored, but ${line} never finds it again.`;
    case 'unmarked':
      return `${expanded} Its mark is taken away on ${line}, and nothing says that it is finished.`;
    case 'mark-ignored':
      return `${expanded} It is marked on ${line}, but that does not keep the search from coming back.`;
    case 'late-mark':
      return `${queued} It is marked on ${line} only after it leaves the queue, so each neighbour can add it until then.`;
    case 'queued-again':
      return `${queued} Nothing keeps ${line} from adding it again.`;
    case 'restart':
      return `${expanded} The search starts afresh at each turn of ${line}, and keeps nothing from the last one.`;
  }
}

export function slowDiff({ file, change, isRevealed }: Slow, root: string): string | undefined {
  return change && isRevealed ? diffOf([{ file, ...change }], root) : undefined;
}

export function slowLines(note: Slow, result: Result, root: string, style: Style): string[] {
  const words = wrap(style.colors.yellow(printable(slowText(note, result))), style.width);
  // A failure's replay leaves the file out where it is the usual attempt.
  const file = result.failure?.replay?.slice(3) ?? [displayPath(result.file, root)];
  const watch = `Watch it run:  ${commandLine(['trace', String(result.problem.number), ...file])}`;
  const diff = slowDiff(note, root);
  const code = diff ? changeLines(diff, style) : placeLines(note, root, style);
  return paragraphs([[...words, ...code], [watch]]);
}
