// The notes on a problem whose spec does not yet say all that its page does.
import path from 'node:path';
import { type BadEnding, describeEnding } from '../engine/judge/protocol';
import type { Disagreement, MissingCheck, Reason, Result } from '../engine/judge/result';
import { displayPath } from '../support/files';
import { clip, plural } from '../support/words';
import { commandLine } from './values';

const MAX_VALUE = 200;

export function draftText({ cases }: Result, cause: 'unread' | 'no-reference'): string {
  const count = (kind: string): number => cases.filter((it) => it.kind === kind).length;
  const others = ['edge', 'saved'].filter(count).map((it) => plural(count(it), `${it} case`));
  const which = ['examples', ...others].join(' and ');
  return cause === 'unread'
    ? `Only the ${which} decide the verdict: not all of the constraints were read, so a generated input may be invalid.`
    : `Only the ${which} of this draft were run: it has no reference solution yet.`;
}

/** An indented line is a value, code or a command. */
export function disagreementText(
  { failure, reference, unread }: Disagreement,
  root: string,
): string {
  const { texts, reason, replay } = failure;
  const why = whyOf(reason);
  const name = path.basename(reference);
  const spec = displayPath(path.join(path.dirname(reference), 'spec.ts'), root);
  const choices = replay && [
    'If it is valid, save it as a case, which your code must then pass:',
    `  ${commandLine([...replay, '--save'])}`,
    'If it is not, mark it invalid:',
    `  ${commandLine([...replay, '--invalid'])}`,
  ];
  return [
    `Your code and ${name} disagree on an input that may be invalid:`,
    ...Object.entries({
      input: texts.input,
      expected: texts.expected,
      got: texts.actual ?? 'no answer',
    }).map(([label, value = '']) => `  ${label.padEnd(10)}${clip(value, MAX_VALUE)}`),
    ...(why ? [why] : []),
    `Check the input against ${unread.length > 0 ? 'these lines, which were not read:' : 'the statement.'}`,
    ...unread.map((line) => `- ${line}`),
    ...(choices ?? []),
    `To rule out all such inputs, write the constraint as a rule in ${spec}.`,
  ].join('\n');
}

/** What the two answers do not show by themselves. */
function whyOf(reason: Reason): string | undefined {
  if (reason.kind === 'differs') return reason.complaint;
  // The attempt has passed the examples, so it compiles and has been started.
  return describeEnding(reason as BadEnding);
}

export function missingCheckText({ file, todo, params }: MissingCheck, root: string): string {
  const input = params ? `{ ${params.join(', ')} }` : 'calls, index';
  return [
    todo,
    `Make this the check of ${displayPath(file, root)}, fill it in, and delete that todo:`,
    `  check(actual, expected, ${input}) {`,
    '    const isRight = false; // Test actual here.',
    "    return isRight ? undefined : 'Say what is wrong.';",
    '  },',
    'If your answer is simply wrong and the spec needs no such check, only delete the todo.',
  ].join('\n');
}
