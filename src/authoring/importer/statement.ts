// Finds what the statement promises about the input, and what it allows of the answer.
import { clip } from '../../support/words';
import type { Remarks } from './draft';
import { type Facts, holdingOf, type Part } from './facts';
import { MAX_PHRASE } from './lines';
import { isLinked } from './starter';
import type { Input, Model } from './model';
import type { ProblemPage } from './page';

const GUARANTEE = /guarantee|\b(?:may|can) assume|保证|可以假[设定]/i;
const PROMISE =
  /\bassum|\balways\b|exactly one|(?:input|cases|tests) (?:is|are) generated|(?:answer|solution|it) (?:is|will be) unique|假设|假定|总是|一定存在|有且[只仅]有|用例|可以认为|[答案解]是?唯一/i;
const ASKS =
  /\b(?:return|find|determine|check|decide|count|write|design)\b|返回|找出|找到|判断|请你?|求/i;
const DESCRIBES_INPUT =
  /\bgiven?\b|\binput\b|^(?:it|the (?:array|string|list|matrix|grid|graph|tree))\b|给你|给定|输入/i;
/** A condition may be false, so it promises nothing. Neither does the thing that it governs. */
const CONDITION =
  /^(?:if|when|otherwise)\b.*|[^,;]*\b(?:if|whether)\b[^,;]*|(?:如果|若|否则)[^；;]*/gi;
/** "A permutation is an ordering of…" explains a word, where "The tree is a…" would not. */
const DEFINITION =
  /^An? [\w -]{1,60}? (?:is|are) (?:an?|any|one|the|called|defined|considered)\b|^[\p{Script=Han} ]{1,12}(?:是指|指的是|定义)/u;

/** What stands between "given a" and "array". A word that is not plain may be a promise. */
const MODIFIERS =
  /\b(?:given|have|of) (?:an?|two|three) ((?:[\w-]+,? ){1,5}?)(?:array|string|matrix|grid|list|tree|graph|number|integer)s?\b|给[你定](?:一|两|三)[个棵]([^，。,]{1,24}?)(?:数组|字符串|矩阵|网格|链表|树|图)/gi;
const PLAIN =
  /\b(?:[01]-indexed|[23]-?d|\w ?[x×] ?\w|[mnk]|integers?|strings?|characters?|boolean|positive|non-?negative|non-?empty|unsorted|singly|linked|singly-linked|n-ary|(?:un)?directed|weighted|(?:lower|upper)case|array|list|of|and|an?|input|signed|32-bit)\b|下标从 ?[01] ?开始|(?:长度|大小)为|[含具]有|包含|[的个]|[二一]维|正?整数|非[负空]|字符串?|未排序|[二N] ?叉|[有无]向|[按已单、, ]/gi;

/** Words that promise something, each with a test of whether the constraints said the same. */
const CLAIMS: [RegExp, (part: Part, facts: Facts) => unknown][] = [
  [/(?:binary )?search tree|\bBST\b|搜索树?/gi, (part) => part.search],
  [
    /\bsorted\b|ascending|non-?decreasing|(?<!non-?)increasing|有序|升序(?:排列)?|(?<!非)递增|非递减 ?(?:顺序)? ?(?:排列)?|(?<!未)排序/gi,
    (part) => part.sorted,
  ],
  [
    /\b(?:distinct|unique|strictly)\b|(?:no|without) duplicates?|[互各]不相同|[无不没][含有]?重复(?:元素)?|严格/gi,
    (part) => part.unique ?? part.uniqueEnds,
  ],
  [/\bpermutation\b|全排列|的排列/gi, (part) => part.permutation !== undefined],
  [/\bsquare\b/gi, (part, facts) => facts.part(part.input, 1).layout === 'square'],
  [
    /\bbinary\b(?! (?:search|tree))|二进制/gi,
    ({ input }, facts) => {
      const { alphabet, value } = facts.part(input, input.type.depth);
      return alphabet ? /^[01]+$/.test(alphabet) : value[0] >= 0 && value[1] <= 1;
    },
  ],
];
const STRUCTURE =
  /permutation|search tree|\bBST\b|rotated|\bsorted\b|ascending|descending|creasing|connected|acyclic|overlapping|disjoint|(?:complete|perfect|full|balanced) binary|(?:is|forms?) a tree|\b(?:valid|except|twice|majority)\b|搜索树|旋转|[升降有]序|(?<!未)排序|递[增减]|连通|无环|重叠|完全二叉|完美二叉|有效|除了|全排列|的排列/i;
const LIMIT =
  /<=|≤|\b(?:even|odd|square|binary (?:string|array|matrix)|in the range|non-?zero|appears?|occurs?|at least one|no two|0'?s and 1'?s|which is an?|distinct|unique|(?:no|without) duplicates?)\b|\[\d, ?n\b|恰好出现|至少有一|偶数|奇数|二进制|范围|[互各]不相同|[无不没][含有]?重复/i;

/** The wording that means a promise wherever on the page it stands. */
export function isGuarantee(text: string): boolean {
  return GUARANTEE.test(text);
}

/** The statement's sentences that seem to promise more about the input than the constraints did. */
export function promisesIn(statement: string[], facts: Facts): string[] {
  const sentences = statement.flatMap((line) => line.split(/(?<=[.!?]) (?=[A-Z])|(?<=[。！？])/));
  return sentences.map((it) => it.trim()).filter((it) => isPromise(it, facts));
}

function isPromise(sentence: string, facts: Facts): boolean {
  if (isGuarantee(sentence) || PROMISE.test(sentence)) return true;
  // What follows "return" describes the answer, unless the inputs come after it.
  const stated = sentence.slice(0, 4 * MAX_PHRASE).replace(CONDITION, '');
  const [before] = stated.split(ASKS, 1);
  let premise = before + (/\bgiven\b.*/i.exec(stated.slice(before.length))?.[0] ?? '');
  const words = new Set(premise.match(/[\w$]+/g));
  const named = facts.inputs.filter(({ name }) => words.has(name));
  const isOnInput = DESCRIBES_INPUT.test(premise) || named.length > 0;
  if (DEFINITION.test(premise) && !DESCRIBES_INPUT.test(premise)) return false;

  const collectionsIn = (inputs: Input[]): Part[] =>
    inputs.map((it) => facts.part(it, 0)).filter((it) => /array|nodes|text/.test(holdingOf(it)));
  const [own, all] = [named, facts.inputs].map(collectionsIn);
  const subjects = own.length > 0 ? own : all;
  for (const [claim, isKnown] of CLAIMS) {
    const isRepeat = subjects.length > 0 && subjects.every((part) => isKnown(part, facts));
    if (isRepeat) premise = premise.replace(claim, '').replace(/ +/g, ' ');
  }
  const hasNodes = facts.inputs.some(({ type }) => isLinked(type.base));
  const hasOddModifier = [...premise.matchAll(MODIFIERS)].some(
    ([, english, chinese]) =>
      (english ?? chinese).replace(hasNodes ? /binary/ : '', '').replace(PLAIN, '') !== '',
  );
  // Edges that are given as an array are no tree unless they are made to be one.
  const isTree =
    !hasNodes && facts.inputs.some(({ type }) => type.depth > 0) && /\btree\b|树/i.test(premise);
  return (
    STRUCTURE.test(premise) || isTree || (isOnInput && (hasOddModifier || LIMIT.test(premise)))
  );
}

const ANY_ORDER =
  /\bany order|order[^.]{0,60}(?:does ?n[o']t matter|not important|may be changed|can be changed)|任[意何] ?顺序|不考虑[^。]{0,12}顺序|顺序[^。]{0,6}(?:不重要|无关|可[能以](?:发生)?改变)/i;
const ANY_ANSWER = new RegExp(
  [
    String.raw`\b(?:return|output|print)\b(?:(?!\bif\b|est\b|imum\b)[^.,]){0,40}\bany\b(?! order)`,
    String.raw`\bany (?:one )?of them\b|any (?:valid|correct|such) (?:answer|one|solution)`,
    String.raw`(?:multiple|several|more than one|other|another|(?<!how )many) (?:valid |possible |correct |accepted )?(?:answer|solution|output|result)`,
    String.raw`also (?:be )?(?:an? |considered )?(?:valid|accept|correct)|(?:accepted|correct|valid) (?:as well|too)|will be accepted(?<!within.*)`,
    String.raw`(?:返回|输出)[^。，最]{0,12}?任[意何一](?! ?顺序|[^。，]*最)|任[意何] ?一[个种][^。]{0,8}(?:答案|即可|均可)`,
    String.raw`多[个种组][^。，]{0,8}(?:答案|解|结果)|(?:答案|结果)不唯一`,
    String.raw`(?:同样|也)[^。]{0,6}(?:正确|有效|符合|满足|可行|接受)|同样是[^。]{0,8}答案`,
  ].join('|'),
  'i',
);
const ON_THE_ANSWER = /return|answer|output|result|返回|答案|输出|结果/i;
const UNTESTED = /deep copy|\bclone\b|without modifying|not modify|深拷贝|不[能得要]?修改/i;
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
      const isPrefix = model.entry.answer.role?.shape === 'prefixOf';
      if (!isPrefix && !onOrder.some((it) => ON_THE_ANSWER.test(it))) {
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

  if (model.entry.answer.role?.shape === 'prefixOf') {
    remarks.warn(
      'The first k elements are compared in order. If their order is free, add check: anyOrder().',
    );
  }
  if (!answers.some(({ base }) => base === 'float')) return undefined;
  const digits = TOLERANCE.exec(sentences.filter((it) => !it.includes('<')).join(' '))?.[1];
  if (!digits)
    remarks.warn('The answers have fractions and the page gives no tolerance, so it is 1e-5.');
  return `within(1e-${Number(digits ?? 5)})`;
}
