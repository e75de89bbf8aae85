// Finds what the statement allows of the answer: any order, a tolerance, or one of several.
import { SEVERAL_ANSWERS } from '../../engine/spec/checkers';
import { clip } from '../../support/words';
import type { ProblemPage } from './page';
import type { Remarks } from './remarks';
import type { Starter } from './starter';

const ANY_ORDER =
  /\bany order|order[^.]{0,60}(?:does ?n[o']t matter|not important|may be changed|can be changed)|任[意何] ?顺序|不考虑[^。]{0,12}顺序|顺序[^。]{0,6}(?:不重要|无关|可[能以](?:发生)?改变)/i;
const ANY_ANSWER = new RegExp(
  [
    String.raw`\b(?:return|output|print)\b(?:(?!\bif\b|est\b|imum\b)[^.,]){0,40}\bany\b(?! order)`,
    String.raw`\bany (?:one )?of them\b|any (?:valid|correct|such) (?:answer|one|solution)`,
    String.raw`(?:multiple|several|more than one|other|another|(?<!how )many) (?:valid |possible |correct |accepted )?(?:answer|solution|output|result)`,
    String.raw`also (?:be )?(?:an? |considered )?(?:valid|accept|correct)|(?:accepted|correct|valid) (?:as well|too)|will be accepted`,
    String.raw`(?:返回|输出)[^。，最]{0,12}?任[意何一](?! ?顺序|[^。，]*最)|任[意何] ?一[个种][^。]{0,8}(?:答案|即可|均可)`,
    String.raw`\bone (?:possible|valid) (?:answer|output|result)|一[个种]可能的(?:答案|结果|输出)`,
    String.raw`多[个种组][^。，]{0,8}(?:答案|解|结果)|(?:答案|结果)不唯一`,
    String.raw`(?:同样|也)[^。]{0,6}(?:正确|有效|符合|满足|可行|接受)|同样是[^。]{0,8}答案`,
  ].join('|'),
  'i',
);
/** A tie-break or a tolerance, which leaves one answer after all. */
const ONE_ANSWER =
  /^if there (?!.*\bany\b).{0,80}, return the .{0,80}(?:smallest|largest|longest|lexico)|^(?:如果|若)有多个(?!.*任).{0,40}返回.{0,40}最|(?:10\^|1e)-\d/i;
const ON_THE_ANSWER = /return|answer|output|result|返回|答案|输出|结果/i;
const UNTESTED = /deep copy|\bclone\b|without modifying|not modify|深拷贝|不[能得要]?修改/i;
const TOLERANCE = /(?:10\^|1e)-(\d{1,2})\b/i;

/** The code of the spec's `check`, where exact equality will not do. */
export function checkerOf(
  { entry, methods, decode }: Starter,
  isPrefix: boolean,
  page: ProblemPage,
  remarks: Remarks,
): string | undefined {
  const sentences = [
    ...page.statement.map(({ text }) => text),
    ...page.constraints,
    ...page.examples.flatMap(({ output, explanation }) => [...output.slice(1), ...explanation]),
  ].flatMap((line) => line.split(/(?<=[.!?]) |(?<=。)/));
  const quoted = (pattern: RegExp): string | undefined => {
    const sentence = sentences.find((it) => pattern.test(it) && !ONE_ANSWER.test(it));
    return sentence && `"${clip(sentence.trim(), 160)}"`;
  };
  const [anyAnswer, anyOrder, untested] = [ANY_ANSWER, ANY_ORDER, UNTESTED].map(quoted);
  if (untested) remarks.warn(`Nothing tests this. Add a demand or a check for ${untested}`);

  const answers = [decode ?? entry, ...methods].map(({ returns }) => returns);
  const hasFractions = answers.some(({ base }) => base === 'float');
  const hasItems = answers.some(({ base, depth }) => depth > 0 || base === 'list');
  const isOnAnswer = sentences.some((it) => ANY_ORDER.test(it) && ON_THE_ANSWER.test(it));
  const isSimple = methods.length === 0 && !decode && hasItems && !hasFractions;
  const isOrderFree = anyOrder && isSimple && (isOnAnswer || isPrefix);
  const hasOrder = hasItems || answers.some(({ base }) => base === 'string' || base === 'tree');
  const doubt = anyAnswer ?? (hasOrder && !isOrderFree && anyOrder);
  if (doubt) remarks.ask(`${SEVERAL_ANSWERS}. Write a check for ${doubt}`);
  if (isOrderFree && answers[0].depth > 1) {
    remarks.ask(
      `${SEVERAL_ANSWERS}. If the order inside each item is free too, write anyOrder('both').`,
    );
  }
  if (isOrderFree) return 'anyOrder()';
  if (isPrefix) remarks.warn('If the first k elements may be in any order, add check: anyOrder().');

  if (!hasFractions) return undefined;
  const digits = TOLERANCE.exec(sentences.filter((it) => !it.includes('<')).join(' '))?.[1];
  if (!digits) remarks.warn('The page gives no tolerance for its fractions, so it is 1e-5.');
  return `within(1e-${Number(digits ?? 5)})`;
}
