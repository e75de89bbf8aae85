import { type Facts, holdingOf } from './facts';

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
