// Recognises the lines that divide a page: labels, the site's own words, and code.
import type { Difficulty } from '../../engine/library/problem';
import { BULLET, type Line, MAX_PHRASE, QUOTED } from './lines';

export type Label =
  'example' | 'input' | 'output' | 'explanation' | 'constraints' | 'note' | 'follow-up';

const WORDS: [Label, string][] = [
  ['example', '(?:examples?|sample|示例|样例|例子|例)(?: ?#?[\\d一二三四五六七八九十]{1,3})?'],
  ['input', '(?:sample )?input(?: \\d(?= ?[:：]))?|(?:样例)?输入'],
  ['output', '(?:sample |expected )?output(?: \\d(?= ?[:：]))?|(?:样例)?输出'],
  ['explanation', 'explanation|解释|解析'],
  ['constraints', 'constraints?|提示|约束(?:条件)?|限制(?:条件)?|数据范围'],
  ['note', 'notes?|注意|说明'],
  ['follow-up', 'follow[- ]?ups?|进阶'],
];
const LABELS = WORDS.map(
  ([label, words]) => [label, new RegExp(`^【?(?:${words})】? *([:：]|\\.$)?`, 'i')] as const,
);

const STARTS_DATA = /^(?:[-−\d["'“]|(?:true|false|null)\b|[a-z_]\w* *=)/i;
const LATER_LABEL = new RegExp(
  `${QUOTED.source}|((?<![a-z])(?:input|output|explanation)|输入|输出|解释) ?[:：]`,
  'gi',
);

/** The label that a line starts with, and the rest of the line. */
export function labelOf(line: string): { label: Label; rest: string } | undefined {
  const text = line.trim().replace(BULLET, '');
  for (const [label, pattern] of LABELS) {
    const match = pattern.exec(text.slice(0, MAX_PHRASE));
    if (!match) continue;
    const rest = text.slice(match[0].length).trim();
    // Without a colon, "Input is given as…" is a sentence and "Input n = 1" is a label.
    const isData = (label === 'input' || label === 'output') && STARTS_DATA.test(rest);
    const isSpaced = (label === 'explanation' || label === 'follow-up') && match[0].endsWith(' ');
    if (match[1] || rest === '' || isData || isSpaced) return { label, rest };
  }
  return undefined;
}

/** Copying sometimes runs a whole example into one line. */
export function splitAtLabels(text: string): string[] {
  const starts = [...text.matchAll(LATER_LABEL)].flatMap((match) => (match[1] ? match.index : []));
  return [0, ...starts].map((start, index) => text.slice(start, starts[index]));
}

// The site's own words, which a copy picks up around the problem.
const BUTTONS = [
  'solved|attempted|topics?|companies|hints?|premium|premium lock icon|icon|description|editorial',
  'solutions?|submissions?|problem list|problem|problem statement|add to list|share|submit|run',
  'code|testcase|test result|auto|leetcode|register|sign in|log ?in|discuss|copy|typescript|java',
  'javascript|已解答|尝试过|相关标签|相关企业|提示|题目描述|题目|描述|题解|提交记录|提交|运行|题库|收藏',
  '分享|代码|复制|复制代码|测试用例|测试结果|智能模式|切换为英文|接收动态|反馈|难度|力扣',
  'saved|ln \\d+, col \\d+|\\d+ online|已存储|行 \\d+，列 \\d+|\\d+ 人在线',
];
const CLOSINGS = [
  'seen this question.*|accepted|acceptance rate|submissions|similar questions|related topics',
  'topics|companies|hints? ?\\d*|discussion|copyright.*|©.*|code|testcase|editorial|starter code',
  '(?:solutions?|approach) ?\\d*(?:[:：.].*)?|(?:解法|方法|思路)[\\d一二三四五六]?(?:[:：、 ].*)?',
  '面试中遇到过.*|请问您在哪类招聘中遇到此题.*|通过次数.*|提交次数|通过率|相关标签|相关企业|相似题目',
  '提示 ?\\d+|评论|题解|代码|解题思路',
];
const COUNTER = String.raw`[\d(][\d.,/%()km万 ]*`;

const BUTTON = new RegExp(`^(?:${BUTTONS.join('|')}|${COUNTER}|[-=*_]{3,})[:：]?$`, 'i');
const CLOSING = new RegExp(`^(?:${CLOSINGS.join('|')})[:：]? ?(?:${COUNTER})?$`, 'i');
const DIFFICULTY =
  /^(?:(?:difficulty|难度) ?[:：]? ?)?(?:(easy|简单)|(medium|中等)|(hard|困难))(?![a-z])(.*)/i;

/** A button, a tab, a counter or a rule. */
export function isButton(text: string): boolean {
  return BUTTON.test(text);
}

/** The first line of whatever follows the problem: the site's footer, or an article's solutions. */
export function isClosing(text: string): boolean {
  return CLOSING.test(text);
}

export function difficultyIn(text: string): Difficulty | undefined {
  const [, easy, medium, hard, rest = ''] = DIFFICULTY.exec(text) ?? [];
  // The badge may share its line with the buttons beside it.
  if (!rest.split(' ').every((word) => word === '' || isButton(word))) return undefined;
  return easy ? 'easy' : medium ? 'medium' : hard ? 'hard' : undefined;
}

const STARTS_CODE = new RegExp(
  [
    String.raw`\/[*/]`,
    String.raw`(?:export |declare )?(?:default )?function +[\w$]+ *[(<]`,
    String.raw`(?:export )?(?:var|let|const) +[\w$]+ *= *(?:function|\()`,
    String.raw`[\w$]+\.prototype\.`,
    String.raw`(?:export |public )?(?:class|struct|impl|interface) +[\w$]+ *(?:[{:(]|extends |$)`,
    String.raw`(?:public|private|protected|static) [\w<>[\], ]+\(`,
    String.raw`[\w<>[\]]+ \w+ ?\([\w<>[\], &*]*\) *\{`,
    String.raw`(?:def|func) \w+\(`,
    String.raw`import [\w.*]+;`,
  ]
    .map((start) => `^${start}`)
    .join('|'),
);
const SENTENCE = /^\p{L}[^;{}/]*[.。] *$/u;
const NOISE = new RegExp(String.raw`\/\*.*?(?:\*\/|$)|\/\/.*|${QUOTED.source}`, 'g');

/** Takes the code out of a page, wherever it stands. */
export function splitCode(lines: Line[]): { prose: Line[]; code: string[] } {
  const prose: Line[] = [];
  const code: string[] = [];
  let above = '';
  for (let start = 0; start < lines.length;) {
    const text = lines[start].text.trim();
    if (!STARTS_CODE.test(text.slice(0, MAX_PHRASE)) || SENTENCE.test(text)) {
      prose.push(lines[start++]);
      continue;
    }
    const end = endOfCode(lines, start);
    const snippet = lines.slice(start, end).map((line) => line.text);
    // A comment stays with the code below it, whose types it may give.
    const isComment = /\*\/ *$|^ *\/\//.test(above);
    code.push([...(isComment ? [code.pop()] : []), ...snippet].join('\n'));
    above = snippet.at(-1)!;
    start = end;
  }
  return { prose, code };
}

/** Code runs until its brackets close. Prose ends it too, in case the copy cut it short. */
function endOfCode(lines: Line[], start: number): number {
  const isIndentedBlock = /^ *(?:class|def) .*:$/.test(lines[start].text.trimEnd());
  let depth = 0;
  let isInComment = false;
  for (let index = start; index < lines.length; index++) {
    let { text } = lines[index];
    const isProse = labelOf(text) || (!isInComment && SENTENCE.test(text));
    if (isProse && !/^[ *]/.test(text) && index > start) return index;
    if (isInComment) text = `/*${text}`;
    isInComment = false;
    const bare = text.replace(NOISE, (noise) => {
      isInComment = noise.startsWith('/*') && !noise.endsWith('*/');
      return '';
    });
    for (const [bracket] of bare.matchAll(/[(){}]/g)) depth += '({'.includes(bracket) ? 1 : -1;

    const next = lines[index + 1]?.text ?? '';
    const goesOn = isIndentedBlock ? next.startsWith(' ') : next.trim().startsWith('{');
    if (depth <= 0 && !isInComment && !goesOn) return index + 1;
  }
  return lines.length;
}
