// The words and the look of the notes on what a failing run did.
import type { Result } from '../engine/judge/result';
import type { Trap, TrapName } from '../engine/judge/trap';
import { displayPath } from '../support/files';
import { clip, listed, plural } from '../support/words';
import { placeLines } from './repair';
import { printable, type Style, wrap } from './style';

const LESSON = 'javascript-traps';
const MAX_CALLS_SHOWN = 4;
const TYPES: Record<string, string> = {
  array: 'an array',
  string: 'a string',
  map: 'a Map',
  set: 'a Set',
};

/** The heading in the lesson that each trap belongs to. */
export const LESSON_PARTS: Record<TrapName, string> = {
  'text-sort': 'Sorting compares strings',
  'boolean-comparator': 'Sorting compares strings',
  'shared-rows': 'Rows that are all one array',
  'shallow-copy': 'Copies that are not copies',
  'missing-copy': 'Copies that are not copies',
  'array-key': 'Arrays as keys',
  'joined-key': 'Keys that run together',
  'separator-in-data': 'A separator inside the data',
  'kept-state': 'An encoder that keeps something aside',
  'changed-input': 'Changing the input',
  'put-back': 'Taking the only item of a heap',
  'lost-precision': 'Large numbers lose precision',
  'incomplete-memo-key': 'A memo key that leaves something out',
  'string-keys': 'Plain objects as maps',
  'inherited-key': 'Plain objects as maps',
  'for-in': 'Looping over indexes by accident',
  'falsy-value': 'Zero is falsy',
  'out-of-bounds': 'Reading outside an array',
  'missing-key': 'A lookup that finds nothing',
  'null-access': 'The end of a list or a tree',
  'undefined-arithmetic': 'A lookup that finds nothing',
  'unused-result': 'A result that is thrown away',
  'dropped-result': 'A result that is thrown away',
  'second-name': 'Copies that are not copies',
  'accidental-global': 'Names that were never declared',
  'missing-argument': 'An argument that is left out',
  'uncalled-method': 'A method that is never called',
  'length-or-size': 'Length or size',
  'return-in-for-each': 'A return that goes nowhere',
  'missing-return': 'A return that goes nowhere',
  'undeclared-name': 'Names that were never declared',
  'changed-constant': 'Declaring with let and const',
  'used-too-early': 'Declaring with let and const',
  'missing-method': 'A method that does not exist',
  'missing-field': 'A field that does not exist',
  'wrong-type': 'An answer of the wrong type',
  'string-number': 'Digits are strings',
  'not-a-number': 'Digits are strings',
  'never-changed': 'A variable that never changes',
  'never-runs': 'Code that never runs',
  'endless-loop': 'Code that never ends',
  'endless-recursion': 'Code that never ends',
};

export function trapLines(note: Trap, { notes }: Result, root: string, style: Style): string[] {
  const { colors, width } = style;
  const isShownAbove = notes
    .flatMap((it) => (it.kind === 'suspect' ? it.places : []))
    .some(({ file, line }) => file === note.file && line === note.line);
  return [
    ...wrap(colors.yellow(printable(trapText(note))), width),
    ...(isShownAbove ? [] : placeLines(note, root, style)),
    ...wrap(colors.dim(`The lesson explains it under "${LESSON_PARTS[note.trap]}":`), width),
    colors.dim(`node kata learn ${LESSON}`),
  ];
}

export function trapJson({ trap, file, line }: Trap, root: string): object {
  const anchor = LESSON_PARTS[trap].toLowerCase().replaceAll(' ', '-');
  return { trap, file: displayPath(file, root), line, lesson: `patterns/${LESSON}.md#${anchor}` };
}

export function trapText(note: Trap): string {
  const line = `line ${note.line}`;
  const on = note.input === undefined ? 'On this input' : `On ${clip(note.input, 70)},`;
  switch (note.trap) {
    case 'falsy-value':
      return `${on} ${note.tested} held ${note.value}. That is falsy, so ${line} treats it as missing.`;
    case 'string-keys':
      return `${on} ${line} got the key ${note.key} back as the string "${note.key}". The keys of an object are always strings.`;
    case 'inherited-key':
      return `${on} ${line} found the key "${note.key}" in ${note.object}, although nothing put it there. Every plain object inherits it.`;
    case 'text-sort':
      return `${on} ${line} sorted numbers as text, which put ${note.before} before ${note.after}.`;
    case 'boolean-comparator':
      return `The comparator on ${line} returns true or false. To sort, it must return a negative number, zero or a positive number.`;
    case 'shared-rows':
      return `${on} the ${plural(note.rows, 'row')} made on ${line} are one array or object, so a change to one row changed them all.`;
    case 'shallow-copy':
      return `${on} ${note.copy} on ${line} made a shallow copy. It shares its rows with the original, so a change to a row changed both.`;
    case 'missing-copy':
      return `${on} ${line} stored ${note.array} as ${note.was}, and the code then changed that same array to ${note.now}. What was stored changed with it.`;
    case 'array-key':
      return `${on} ${line} took two arrays that both held ${note.array} for different ones. Arrays are compared by identity, not by content.`;
    case 'joined-key':
      return `${on} ${line} made the same key, ${note.key}, from (${clip(note.first, 30)}) and from (${clip(note.second, 30)}). There is no separator between its parts.`;
    case 'unused-result':
      return `${on} ${note.expression} on ${line} gave ${note.value}, and that result was thrown away. By itself, it changes nothing.`;
    case 'dropped-result':
      return `The result of ${note.call} on ${line} is thrown away. The call itself changes nothing.`;
    case 'second-name':
      return `Line ${note.line} makes no copy. ${note.name} and ${note.original} are one array, so a change to one changes both.`;
    case 'accidental-global':
      return `Line ${note.line} assigns to ${note.name} without let or const. That makes one global variable, which every recursive call overwrites.`;
    case 'missing-argument':
      return `${note.call} on ${line} leaves out ${listed(note.omitted)}. A parameter that gets no argument is undefined.`;
    case 'uncalled-method':
      return `${note.method} on ${line} is never called. Without round brackets, it is the function itself.`;
    case 'length-or-size':
      return `${note.expression} on ${line} is always undefined. Arrays and strings have a length, and a Map or a Set has a size.`;
    case 'return-in-for-each':
      return `${on} ${line} returned ${note.value} inside forEach. That only ends the callback: the loop goes on, and the value is lost.`;
    case 'for-in':
      if (note.findsNothing)
        return `The for … in on ${line} finds nothing in ${note.collection}, so its body never runs. A Set, a Map and an iterator need for … of.`;
      return `The for … in on ${line} gave the indexes of ${note.collection} as strings, starting with "0". It does not give the values.`;
    case 'string-number':
      return `${on} ${line} mixed a string with a number: ${note.values} gave ${note.result}.`;
    case 'lost-precision':
      return `${on} ${note.expression} on ${line} was ${note.values}. A number that large is rounded: integers are exact only up to 2⁵³.`;
    case 'separator-in-data':
      return `${on} ${line} used ${note.separator} as a separator, but the string ${note.text} contains it too. The two cannot be told apart.`;
    case 'kept-state':
      return `Line ${note.line} keeps something in ${note.name} that ${note.decoder} needs. But ${note.decoder} runs in a separate copy of your file, and gets only the string that ${note.encoder} returns.`;
    case 'put-back':
      return `${on} ${line} popped the only item of ${note.array} and stored it again, so that item was never removed.`;
    case 'changed-input':
      return `${on} ${line} was the first to change the input. The problem wants the input as it was when your function returns.`;
    case 'never-changed':
      return note.start === undefined
        ? `Nothing moves ${note.name} on, so ${line} always sets the same ${note.name}.next. Each new link replaces the last one.`
        : `${note.name} starts as ${note.start}, and nothing ever changes it. So it is still ${note.start} when ${line} uses it.`;
    case 'never-runs': {
      const lines =
        note.from === note.to ? `line ${note.from}` : `lines ${note.from} to ${note.to}`;
      return note.name
        ? `Nothing calls ${note.name} on ${line}, so ${lines} never ran.`
        : `Line ${note.line} kept ${lines} from running, on every small case that was watched.`;
    }
    case 'undeclared-name':
      return undeclaredText(note);
    case 'changed-constant':
      return `${note.name} is declared with const on ${line}, but line ${note.changeLine} assigns to it. A variable that changes needs let.`;
    case 'used-too-early':
      return note.declarationLine === note.line
        ? `${note.name} is used in its own declaration on ${line}. That declares a new variable, which has no value yet.`
        : `${on} ${line} used ${note.name} before its declaration on line ${note.declarationLine} had run.`;
    case 'missing-method': {
      const what = TYPES[note.type]
        ? `${note.holder} on ${line} is ${TYPES[note.type]}, which has no method ${note.method}.`
        : `Line ${note.line} calls this.${note.method}, but your class has no such method.`;
      const nearest = note.nearest ? ` The nearest method that it has is ${note.nearest}.` : '';
      return what + nearest;
    }
    case 'missing-field':
      return `${on} ${line} read ${note.field} from ${note.holder} and got undefined. It has no such field, but it has ${note.nearest}.`;
    case 'wrong-type':
      return `${on} ${line} returned ${note.returned}, where the problem wants ${note.wanted}.`;
    case 'undefined-arithmetic': {
      const cause = note.lookup
        ? `${note.lookup} was undefined`
        : `it was ${note.values ?? 'arithmetic on undefined'}`;
      return `${on} ${note.expression} on ${line} gave NaN, because ${cause}.`;
    }
    case 'not-a-number':
      return `${on} ${note.expression} on ${line} gave NaN, because it was ${note.values}.`;
    case 'missing-key':
      return `${on} ${note.lookup} on ${line} found nothing, and gave ${note.gave ?? 'undefined'}.`;
    case 'null-access':
      return `${on} ${note.holder} was null when ${line} used its ${note.field}.`;
    case 'out-of-bounds': {
      const why = /^\d+$/.test(note.index)
        ? `its length is ${note.length}`
        : 'an index must be a whole number from 0 up';
      return `${on} ${line} read ${note.array}[${note.index}] and got undefined: ${why}.`;
    }
    case 'incomplete-memo-key': {
      const why =
        note.omitted.length > 0
          ? `Its key leaves out ${listed(note.omitted)}, so calls that differ share one entry.`
          : 'Either its key leaves out something that the answer depends on, or a wrong value is stored.';
      const effect = note.isOnlyFault ? 'The small cases are right' : 'Some answers change';
      return `${effect} without the memo on ${line}. ${why}`;
    }
    case 'missing-return':
      return `${on} ${note.call} ended after ${line} without a return, so it gave undefined.`;
    case 'endless-loop': {
      const end =
        note.line === note.loopLine ? '' : ` Each turn ends on ${line}, with no progress.`;
      return `${on} the loop on line ${note.loopLine} keeps coming round with ${listed(note.state)}.${end}`;
    }
    case 'endless-recursion': {
      const [first, ...rest] = note.calls;
      const chain =
        rest.length > MAX_CALLS_SHOWN ? [...rest.slice(0, MAX_CALLS_SHOWN), 'more'] : rest;
      return `${on} ${first} calls itself again on ${line}${rest.length > 0 ? `, through ${listed(chain)}` : ''}.`;
    }
  }
}

function undeclaredText(note: Extract<Trap, { trap: 'undeclared-name' }>): string {
  const { name, nearest, isAssigned, file, line } = note;
  const advice = [
    `Line ${line} uses ${name}, which is not declared there.`,
    nearest && `The nearest name that is declared is ${nearest}.`,
    isAssigned && 'A new variable needs let or const.',
    isAssigned &&
      /ts$/i.test(file) &&
      'If this is JavaScript, you may rename the file to .js instead.',
  ];
  return advice.filter(Boolean).join(' ');
}
