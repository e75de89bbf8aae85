import { clip } from '../support/words';
import type { Remarks } from './draft';
import { type Facts, holdingOf } from './facts';
import type { Model } from './model';
import type { ProblemPage } from './page';

const GUARANTEE = /guarantee|\b(?:may|can) assume|保证|可以假[设定]/i;
const PROMISE =
  /\bassum|\balways\b|exactly one|input is generated|(?:cases|tests) are generated|假设|假定|总是|一定存在|有且[只仅]有|用例|可以认为/i;
const ASKS =
  /\b(?:return|find|determine|check|decide|count|write|design)\b|返回|找出|找到|判断|请你?|求/i;
const DESCRIBES_INPUT = /\bgiven?\b|\binput\b|给你|给定|输入/i;

const SORTED = /\bsorted\b|ascending|non-?decreasing|increasing|有序|升序|递增|非递减|排序/i;
const UNIQUE = /\b(?:distinct|unique)\b|duplicates|互不相同|各不相同|[无不没][含有]?重复/i;
const STRUCTURE =
  /permutation|search tree|\bBST\b|rotated|descending|(?<!non-?)decreasing|non-?increasing|connected|acyclic|overlapping|disjoint|(?:complete|perfect|full|balanced) binary|\b(?:valid|except|twice|majority)\b|搜索树|旋转|降序|(?<!非)递减|连通|无环|重叠|完全二叉|完美二叉|有效|除了|全排列|的排列/i;
const LIMIT =
  /<=|≤|\b(?:even|odd|square|binary (?:string|array|matrix)|in the range|non-?zero)\b|偶数|奇数|二进制|范围/i;

/** The wording that means a promise wherever on the page it stands. */
export function isGuarantee(text: string): boolean {
  return GUARANTEE.test(text);
}

/**
 * The statement's sentences that seem to promise something about the input. No shape is built from
 * prose, so each stays unread unless the constraints said the same.
 */
export function promisesIn(statement: string[], facts: Facts): string[] {
  const collections = facts.inputs
    .map((input) => facts.part(input, 0))
    .filter((part) => ['array', 'nodes'].includes(holdingOf(part)));
  const isKnown = (flag: 'sorted' | 'unique'): boolean =>
    collections.length > 0 && collections.every((part) => part[flag]);
  const names = new Set(facts.inputs.map(({ name }) => name));

  return statement
    .flatMap((line) => line.split(/(?<=[.!?]) (?=[A-Z])|(?<=[。！？])/))
    .map((sentence) => sentence.trim())
    .filter((sentence) => {
      if (isGuarantee(sentence) || PROMISE.test(sentence)) return true;
      // What follows "return" describes the answer, unless the inputs come after it.
      const [before] = sentence.split(ASKS, 1);
      const premise = before + (/\bgiven\b.*/i.exec(sentence.slice(before.length))?.[0] ?? '');
      const isOnInput =
        DESCRIBES_INPUT.test(premise) ||
        (premise.match(/[\w$]+/g) ?? []).some((it) => names.has(it));
      return (
        STRUCTURE.test(premise) ||
        (SORTED.test(premise) && !isKnown('sorted')) ||
        (isOnInput && (LIMIT.test(premise) || (UNIQUE.test(premise) && !isKnown('unique'))))
      );
    });
}

const ANY_ORDER =
  /\bany order|order[^.]{0,60}(?:does ?n[o']t matter|not important)|任[意何] ?顺序|不考虑[^。]{0,12}顺序|顺序[^。]{0,6}(?:不重要|无关)/i;
const ANY_ANSWER =
  /\b(?:return|output|print) any\b(?! order)|\bany (?:one )?of them\b|any (?:valid|correct|such) (?:answer|one)|(?:multiple|several|(?<!how )many) (?:valid |possible |correct )?(?:answers|solutions)|also (?:an? )?(?:valid|accepted|correct)|(?:返回|输出)(?:其中)? ?任[意何一](?! ?顺序)|任[意何] ?一[个种](?:答案|即可|均可)|多[个种](?:有效|正确)?的?答案|同样是[^。]{0,8}答案|也[^。]{0,6}(?:正确|有效)答案/i;
const ON_THE_ANSWER = /return|answer|output|result|返回|答案|输出|结果/i;
const UNTESTED =
  /deep copy|\bclone\b|without modifying|not modify|深拷贝|不[能得要]?修改|\brandomly\b|随机返回/i;
const TOLERANCE = /(?:10\^|1e)-(\d{1,2})\b/i;

/** The code of the spec's `check`, where exact equality will not do. */
export function checkerOf(model: Model, page: ProblemPage, remarks: Remarks): string | undefined {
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
    remarks.ask(
      `Several answers may be right, but only one passes. Write a check for ${anyAnswer}`,
    );
  if (untested) remarks.ask(`Nothing tests this yet. Add a demand or a check for ${untested}`);

  const answers = [model.entry, ...model.methods].map(({ answer }) => answer.type);
  const onOrder = sentences.filter((it) => ANY_ORDER.test(it));
  const hasItems = answers.some(({ base, depth }) => depth > 0 || base === 'list');
  if (onOrder.length > 0 && hasItems) {
    if (model.kind !== 'function' || answers[0].base === 'float') {
      remarks.ask(`Answers are compared in order. Write a check for ${quoted(ANY_ORDER)}`);
    } else {
      if (!onOrder.some((it) => ON_THE_ANSWER.test(it))) {
        remarks.ask(
          `Answers pass in any order. Check that this means the answer: ${quoted(ANY_ORDER)}`,
        );
      }
      if (answers[0].depth > 1) {
        remarks.ask(
          "The answer's items pass in any order. If the order inside each is free too, write anyOrder('both').",
        );
      }
      return 'anyOrder()';
    }
  } else if (
    onOrder.length > 0 &&
    answers.some(({ base }) => base === 'string' || base === 'tree')
  ) {
    remarks.ask(`Answers are compared exactly. Write a check for ${quoted(ANY_ORDER)}`);
  }

  if (!answers.some(({ base }) => base === 'float')) return undefined;
  const digits = TOLERANCE.exec(sentences.filter((it) => !it.includes('<')).join(' '))?.[1];
  if (!digits)
    remarks.warn('The answers have fractions and the page gives no tolerance, so it is 1e-5.');
  return `within(1e-${Number(digits ?? 5)})`;
}
