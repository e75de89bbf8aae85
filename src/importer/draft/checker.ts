import { clip } from '../../support/words';
import type { Page } from '../page/page';
import type { Model } from './model';
import type { Notes } from './notes';

const ANY_ORDER =
  /\bany order|order[^.]{0,60}(?:does ?n[o']t matter|not important)|任[意何] ?顺序|不考虑[^。]{0,12}顺序|顺序[^。]{0,6}(?:不重要|无关)/i;
const ANY_ANSWER =
  /\b(?:return|output|print) any\b(?! order)|\bany (?:one )?of them\b|any (?:valid|correct|such) (?:answer|one)|(?:multiple|several|(?<!how )many) (?:valid |possible |correct )?(?:answers|solutions)|also (?:an? )?(?:valid|accepted|correct)|(?:返回|输出)(?:其中)? ?任[意何一](?! ?顺序)|任[意何] ?一[个种](?:答案|即可|均可)|多[个种](?:有效|正确)?的?答案|同样是[^。]{0,8}答案|也[^。]{0,6}(?:正确|有效)答案/i;
const ON_THE_ANSWER = /return|answer|output|result|返回|答案|输出|结果/i;
const UNTESTED =
  /deep copy|\bclone\b|without modifying|not modify|深拷贝|不[能得要]?修改|\brandomly\b|随机返回/i;
const TOLERANCE = /(?:10\^|1e)-(\d{1,2})\b/i;

/** The code of the spec's `check`, where exact equality will not do. */
export function checkerOf(model: Model, page: Page, notes: Notes): string | undefined {
  const sentences = [
    ...page.statement.map(({ text }) => text),
    ...page.constraints,
    ...model.examples.flatMap(({ explanation }) => explanation),
  ].flatMap((line) => line.split(/(?<=[.!?]) |(?<=。)/));
  const quoted = (pattern: RegExp): string | undefined => {
    const sentence = sentences.find((it) => pattern.test(it));
    return sentence && `"${clip(sentence.trim(), 160)}"`;
  };
  const [anyAnswer, untested] = [ANY_ANSWER, UNTESTED].map(quoted);
  if (anyAnswer)
    notes.ask(`Several answers may be right, but only one passes. Write a check for ${anyAnswer}`);
  if (untested) notes.ask(`Nothing tests this yet. Add a demand or a check for ${untested}`);

  const answers = [model.entry, ...model.methods].map(({ answer }) => answer.type);
  const onOrder = sentences.filter((it) => ANY_ORDER.test(it));
  const hasItems = answers.some(({ base, depth }) => depth > 0 || base === 'list');
  if (onOrder.length > 0 && hasItems) {
    if (model.kind !== 'function' || answers[0].base === 'float') {
      notes.ask(`Answers are compared in order. Write a check for ${quoted(ANY_ORDER)}`);
    } else {
      if (!onOrder.some((it) => ON_THE_ANSWER.test(it))) {
        notes.ask(
          `Answers pass in any order. Check that this means the answer: ${quoted(ANY_ORDER)}`,
        );
      }
      if (answers[0].depth > 1) {
        notes.ask(
          "The answer's items pass in any order. If the order inside each is free too, write anyOrder('both').",
        );
      }
      return 'anyOrder()';
    }
  } else if (
    onOrder.length > 0 &&
    answers.some(({ base }) => base === 'string' || base === 'tree')
  ) {
    notes.ask(`Answers are compared exactly. Write a check for ${quoted(ANY_ORDER)}`);
  }

  if (!answers.some(({ base }) => base === 'float')) return undefined;
  const digits = TOLERANCE.exec(sentences.filter((it) => !it.includes('<')).join(' '))?.[1];
  if (!digits)
    notes.warn('The answers have fractions and the page gives no tolerance, so it is 1e-5.');
  return `within(1e-${Number(digits ?? 5)})`;
}
