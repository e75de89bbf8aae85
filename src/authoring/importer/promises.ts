// Spots the statement's sentences that may promise more about the input than the constraints do.
// A false alarm costs little: a wrong answer on a generated input becomes a note.
import type { Facts, Part } from './facts';
import { PROPERTIES } from './sentences';
import { MAX_PHRASE } from './text';

/** The wording that means a promise wherever on the page it stands. */
export const GUARANTEE = /guarantee|\b(?:may|can) assume|保证|可以假[设定]/i;
const PROMISE =
  /\bassum|\balways\b|exactly one|(?:numbers|integers) from 1 to n|1 ?到 ?n ?的整?数|(?:input|cases|tests) (?:is|are) generated|(?:answer|solution|it) (?:is|will be) unique|假设|假定|总是|一定存在|有且[只仅]有|用例|可以认为|[答案解]是?唯一/i;
const ASKS =
  /\b(?:return|find|determine|check|decide|count|write|design|task)\b|返回|找出|找到|判断|请你?|求/i;
const DESCRIBES_INPUT =
  /\bgiven?\b|\binput\b|^(?:it|there|the (?:array|string|list|matrix|grid|graph|tree))\b|给你|给定|输入/i;
/** A condition may be false, so it promises nothing. Neither does the thing that it governs. */
const CONDITION =
  /^(?:if|when|otherwise)\b.*|[^,;]*\b(?:if|whether)\b[^,;]*|(?:如果|若|否则)[^；;]*/gi;

/** What stands between "given a" and "array". A word that is not plain may be a promise. */
const MODIFIERS =
  /\b(?:given|have|of) (?:an?|two|three) ((?:[\w-]+,? ){0,5}?)(?:array|string|matrix|grid|list|tree|graph|number|integer)s?\b|给[你定](?:一|两|三)[个棵]([^，。,]{0,24}?)(?:数组|字符串|矩阵|网格|链表|树|图)/gi;
const PLAIN =
  /\b(?:[01]-indexed|[23]-?d|\w ?[x×] ?\w|[mnk]|character|input|boolean|positive|non-?negative|non-?empty|unsorted|singly|linked|n-ary|undirected|weighted|(?:lower|upper)case)\b|下标从 ?[01] ?开始|(?:长度|大小)为|[二一]维|整数|非[负空]|字符串?|[二N] ?叉|无向|组成|顺序 ?排列|排列的|[按由正的个单、, -]/gi;
const STRUCTURE =
  /permutation|search tree|\bBST\b|rotated|\bsorted\b|ascending|descending|creasing|connected|acyclic|overlapping|disjoint|(?:complete|perfect|full|balanced) binary|\b(?:valid|except|twice|majority|directed|parent)\b|搜索树|旋转|[升降有]序|(?<!未)排序|递[增减]|连通|无环|有向|父|重叠|完全二叉|完美二叉|有效|除了|[全的]排列/i;
const LIMIT =
  /<=|≤|\b(?:even|odd|square|binary (?:string|array|matrix|grid)|in the range|non-?zero|appears?|occurs?|at least one|no two|distinct|unique|duplicates?)\b|恰好出现|至少有一|偶数|奇数|二进制|范围|[互各]不相同|[无不没][含有]?重复/i;

export function promisesIn(statement: string[], facts: Facts): string[] {
  const sentences = statement.flatMap((line) => line.split(/(?<=[.!?]) (?=[A-Z])|(?<=[。！？])/));
  return sentences.map((it) => it.trim()).filter((it) => isPromise(it, facts));
}

function isPromise(sentence: string, { roots }: Facts): boolean {
  if (GUARANTEE.test(sentence) || PROMISE.test(sentence)) return true;
  // What follows "return" describes the answer, unless the inputs come after it.
  const stated = sentence.slice(0, 4 * MAX_PHRASE).replace(CONDITION, '');
  const [before] = stated.split(ASKS, 1);
  let premise = before + (/\bgiven\b.*/i.exec(stated.slice(before.length))?.[0] ?? '');

  // What the constraints said too is already known.
  const words = new Set(premise.match(/[\w$]+/g));
  const named = roots.filter(({ path }) => words.has(path));
  const subjects = (named.some(({ item }) => item) ? named : roots).filter(({ item }) => item);
  for (const name of subjects[0] ? (['search', 'sorted', 'unique'] as const) : []) {
    if (subjects.every((it) => it[name])) premise = premise.replace(PROPERTIES[name], '');
  }
  const isBinary = (part: Part): boolean =>
    part.slot.base === 'tree' ||
    part.alphabet === '01' ||
    (!part.isLength && part.min + part.max === 1);
  if (subjects[0] && subjects.every((it) => it.all().some(isBinary))) {
    premise = premise.replace(/\bbinary\b(?! search)|二进制/gi, '');
  }
  // An array is no tree unless it is made to be one.
  const hasTree = roots.some(({ tree, holds }) => tree || holds === 'nodes');
  if (!hasTree && /\btree\b|树/i.test(premise)) return true;
  if (!DESCRIBES_INPUT.test(premise) && named.length === 0) return false;

  const hasOddModifier = [...premise.replace(/ +/g, ' ').matchAll(MODIFIERS)].some(
    ([, english, chinese]) => (english ?? chinese).replace(PLAIN, '') !== '',
  );
  return hasOddModifier || STRUCTURE.test(premise) || LIMIT.test(premise);
}
