// Cuts a page into its parts. Nothing in them is interpreted yet.
import type { Difficulty } from '../../engine/library/problem';
import { anyOf, type Line, lineOf, MAX_PHRASE, pageLines, QUOTED } from './text';

export type PageExample = Record<'input' | 'output' | 'explanation', string[]>;

export interface ProblemPage {
  number?: number;
  title?: string;
  difficulty?: Difficulty;
  statement: Line[];
  examples: PageExample[];
  constraints: string[];
  followUps: string[];
  /** Each declaration, and each comment between them. */
  code: string[];
}

const LABELS = {
  example: /(?:examples?|sample|示例|样例|例子|例)(?: ?#?[\d一二三四五六七八九十]{1,3})?/,
  input: /(?:sample )?input(?: \d(?= ?[:：]))?|(?:样例)?输入/,
  output: /(?:sample |expected )?output(?: \d(?= ?[:：]))?|(?:样例)?输出/,
  explanation: /explanation|解释|解析/,
  constraints: /constraints?|提示|约束(?:条件)?|限制(?:条件)?|数据范围/,
  note: /notes?|注意|说明/,
  followUps: /follow[- ]?ups?|进阶/,
};
type Label = keyof typeof LABELS;

const LABEL_PATTERNS = Object.entries(LABELS).map(([label, words]) => {
  return [label as Label, new RegExp(`^【?(?:${words.source})】? *([:：]|\\.$)?`, 'i')] as const;
});
const LATER_LABEL = new RegExp(
  anyOf(QUOTED, /((?<![a-z])(?:input|output|explanation)|输入|输出|解释) ?[:：]/),
  'gi',
);
const STARTS_DATA = /^(?:[-−\d["'“]|(?:true|false|null)\b|[a-z_]\w* *=)/i;
const BULLET = /^(?:[-*+] |[•·●▪] ?|\d{1,2}[.)] (?![<>=]))/;
const BARE_BOUND = /^[-−]?\d[\d^* ]*(?:<=?|≤) ?[a-z][^<≤]*(?:<=?|≤) ?\d[\d^*\- ]*$/;

const COUNTER = /[\d(][\d.,/%()km万 ]{0,40}/;
/** The site's own words, which a copy picks up around the problem. */
const BUTTONS = anyOf(
  /solved|attempted|topics?|companies|hints?|premium|premium lock icon|icon|description|editorial/,
  /solutions?|submissions?|problem list|problem|problem statement|add to list|share|submit|run/,
  /code|testcase|test result|auto|leetcode|register|sign in|log ?in|discuss|copy|typescript|java/,
  /javascript|已解答|尝试过|相关标签|相关企业|提示|题目描述|题目|描述|题解|提交记录|提交|运行|题库|收藏/,
  /分享|代码|复制|复制代码|测试用例|测试结果|智能模式|切换为英文|接收动态|反馈|难度|力扣/,
  /saved|ln \d+, col \d+|\d+ online|已存储|行 \d+，列 \d+|\d+ 人在线|[-=*_]{3,}/,
  COUNTER,
);
/** The first line of whatever follows the problem: the site's footer, or an article's solutions. */
const CLOSINGS = anyOf(
  /seen this question.*|accepted|acceptance rate|submissions|similar questions|related topics/,
  /topics|companies|hints? ?\d*|discussion|copyright.*|©.*|code|testcase|editorial|starter code/,
  /(?:solutions?|approach) ?\d*(?:[:：.].*)?|(?:解法|方法|思路)[\d一二三四五六]?(?:[:：、 ].*)?/,
  /面试中遇到过.*|请问您在哪类招聘中遇到此题.*|通过次数.*|提交次数|通过率|相关标签|相关企业|相似题目/,
  /提示 ?\d+|评论|题解|代码|解题思路/,
);
const BUTTON = new RegExp(`^(?:${BUTTONS})[:：]?$`, 'i');
const CLOSING = new RegExp(`^(?:${CLOSINGS})[:：]? ?(?:${COUNTER.source})?$`, 'i');
const DIFFICULTY =
  /^(?:(?:difficulty|难度) ?[:：]? ?)?(?:(easy|简单)|(medium|中等)|(hard|困难))(?![a-z])(.*)/i;

export function readPage(source: string): ProblemPage {
  const { prose, code } = splitCode(pageLines(source));
  const { number, title, body } = readTitle(prose);
  const difficulty = prose.map(difficultyIn).find(Boolean);
  return { number, title, difficulty, code, ...sectionsOf(body.flatMap(splitAtLabels)) };
}

/** Sends each line to the section that the last label opened. */
function sectionsOf(lines: Line[]): Omit<ProblemPage, 'code'> {
  const page: Omit<ProblemPage, 'code'> = {
    statement: [],
    examples: [],
    constraints: [],
    followUps: [],
  };
  let section: Exclude<Label, 'note'> | 'statement' | 'footer' = 'statement';
  for (const line of lines) {
    let text = line.text.trim();
    const last = page.examples.at(-1);
    const isAtTop: boolean = section === 'statement' && page.statement.length === 0;
    if (isAtTop && BUTTON.test(text) && !/[:：]$/.test(text)) continue;

    const { label, rest } = labelOf(line) ?? { rest: text };
    const isAside = label === 'note' && (section === 'footer' || (section === 'statement' && rest));
    const awaitsValue = section === 'input' || (section === 'output' && last!.output.length === 0);
    if (label && !isAside) {
      if (opensExample(label, last)) page.examples.push({ input: [], output: [], explanation: [] });
      if (last || label !== 'explanation') section = label === 'note' ? 'constraints' : label;
      text = rest;
    } else if (!awaitsValue) {
      const isHeading = line.kind === 'heading' && section !== 'statement';
      if (isHeading || (!isAtTop && CLOSING.test(text))) section = 'footer';
      // A bare number may be a row of a matrix or of a drawing.
      const mayBeData = /^\d/.test(text) && (section === 'output' || line.kind === 'preformatted');
      if (difficultyIn(line) || (BUTTON.test(text) && !mayBeData)) continue;
    }
    if (text === '' || section === 'footer') continue;

    const item = text.replace(BULLET, '');
    if (section === 'statement') page.statement.push(line);
    else if (section === 'constraints' || section === 'followUps') page[section].push(item);
    // Some pages list their bounds under the last example, with no heading.
    else if (BARE_BOUND.test(item.slice(0, MAX_PHRASE))) page.constraints.push(item);
    else page.examples.at(-1)![section === 'example' ? 'explanation' : section].push(text);
  }
  // "Examples" above "Example 1" opens one that stays empty.
  return { ...page, examples: page.examples.filter((it) => Object.values(it).flat().length > 0) };
}

function opensExample(label: Label, last?: PageExample): boolean {
  if (label === 'input') return !last || last.input.length + last.output.length > 0;
  return label === 'example' || (label === 'output' && (!last || last.output.length > 0));
}

/** The label that a line starts with, and the rest of the line. */
function labelOf(line: Line): { label: Label; rest: string } | undefined {
  const text = line.text.trim().replace(BULLET, '');
  for (const [label, pattern] of LABEL_PATTERNS) {
    const [start, colon] = pattern.exec(text) ?? [];
    if (!start) continue;
    const rest = text.slice(start.length).trim();
    // Without a colon, "Input is given as…" is a sentence and "Input n = 1" is a label.
    const isData = (label === 'input' || label === 'output') && STARTS_DATA.test(rest);
    const isSpaced = (label === 'explanation' || label === 'followUps') && start.endsWith(' ');
    if (colon || rest === '' || isData || isSpaced) return { label, rest };
  }
  return undefined;
}

/** Copying sometimes runs a whole example into one line. */
function splitAtLabels(line: Line): Line[] {
  if (!/example|input|output/.test(labelOf(line)?.label ?? '')) return [line];
  const text = line.text.trim().replace(BULLET, '');
  const broken = text.replace(LATER_LABEL, (match, label) => (label ? `\n${match}` : match));
  return broken.split('\n').map((part) => lineOf(part, 'prose'));
}

function difficultyIn({ text }: Line): Difficulty | undefined {
  const [, easy, medium, hard, rest = ''] = DIFFICULTY.exec(text.trim()) ?? [];
  // The badge may share its line with the buttons beside it.
  if (!rest.split(' ').every((word) => word === '' || BUTTON.test(word))) return undefined;
  return easy ? 'easy' : medium ? 'medium' : hard ? 'hard' : undefined;
}

const SITE_NAME = /^(?:【[^】]*】 *|\[?(?:leetcode|力扣)\]?[ :：-]*)+| [-|–] (?:leetcode|力扣).*/gi;
const NUMBERED = /^(?:#|no\. ?|第 ?)?(\d{1,6}) ?(?:[.．、:：题](?!\d+\b)|- ) *(\S.*)/i;
const NO_TITLE = /[.。:：]$|[,，;；].*[.。]|.{121}/;

/** Finds the title, and hands back the lines below it. */
function readTitle(lines: Line[]): { number?: number; title?: string; body: Line[] } {
  const names: { name: string; at: number; rank: number }[] = [];
  let isInStatement = false;
  for (const [at, line] of lines.entries()) {
    const name = line.text.trim().slice(0, MAX_PHRASE).replace(SITE_NAME, '');
    if (name === '' || BUTTON.test(name) || difficultyIn(line)) continue;
    if (labelOf(line)) break;
    // A numbered line in a statement is a list item. A title is a heading, or has a badge below it.
    const isNumbered = NUMBERED.test(name) && !/[.。]$/.test(name);
    const isMarked = line.kind === 'heading' || lines.slice(at + 1, at + 3).some(difficultyIn);
    const isCertain = isNumbered && (isMarked || at === 0);
    isInStatement ||= NO_TITLE.test(name) && !isCertain;
    const rank = 2 * Number(isNumbered) + Number(isMarked);
    if (isCertain || !isInStatement) names.push({ name, at, rank });
  }
  if (names.length === 0) return { body: lines };
  const { name } = names.toSorted((a, b) => b.rank - a.rank)[0];
  const [, number, title = name] = NUMBERED.exec(name) ?? [];
  // A tab's title repeats the heading.
  const { at } = names.findLast((it) => it.name.endsWith(title))!;
  return { number: number ? Number(number) : undefined, title, body: lines.slice(at + 1) };
}

const STARTS_CODE = new RegExp(
  anyOf(
    /^\/[*/]|^[\w$]+\.prototype\.|^(?:def|func) \w+\(|^import [\w.*]+;/,
    /^(?:export |declare )?(?:default )?function +[\w$]+ *[(<]/,
    /^(?:export )?(?:var|let|const) +[\w$]+ *= *(?:function|\()/,
    /^(?:export |public )?(?:class|struct|impl|interface) +[\w$]+ *(?:[{:(]|extends |$)/,
    /^(?:public|private|protected|static) [\w<>[\], ]+\(|^[\w<>[\]]+ \w+ ?\([\w<>[\], &*]*\) *\{/,
  ),
);
const PYTHON = /^(?:class [\w$]+(?:\(.*\))?|def \w+\(.*):$/;
const SENTENCE = /^\p{L}[^;{}/]*[.。] *$/u;
const NOT_CODE = new RegExp(anyOf(/\/\*.*?(?:\*\/|$)|\/\/.*/, QUOTED), 'g');

/** Takes the code out of a page, wherever it stands. Python is dropped. */
function splitCode(lines: Line[]): { prose: Line[]; code: string[] } {
  const prose: Line[] = [];
  const code: string[] = [];
  for (let start = 0; start < lines.length;) {
    const text = lines[start].text.trim();
    if (PYTHON.test(text)) {
      do start++;
      while (lines[start]?.text.startsWith(' '));
    } else if (STARTS_CODE.test(text.slice(0, MAX_PHRASE)) && !SENTENCE.test(text)) {
      const snippet = lines.slice(start, endOfCode(lines, start));
      code.push(snippet.map((line) => line.text).join('\n'));
      start += snippet.length;
    } else {
      prose.push(lines[start++]);
    }
  }
  return { prose, code };
}

/** Code runs until its brackets close. Prose ends it too, in case the copy cut it short. */
function endOfCode(lines: Line[], start: number): number {
  let [depth, isInComment] = [0, false];
  for (let at = start; at < lines.length; at++) {
    const { text } = lines[at];
    const isProse =
      !/^[ *]/.test(text) && (labelOf(lines[at]) || (!isInComment && SENTENCE.test(text)));
    const isClosed = depth <= 0 && !isInComment && !text.trim().startsWith('{');
    if (at > start && (isProse || isClosed)) return at;
    const bare = (isInComment ? `/*${text}` : text).replace(NOT_CODE, (part) => {
      isInComment = part.startsWith('/*') && !part.endsWith('*/');
      return '';
    });
    for (const [bracket] of bare.matchAll(/[(){}]/g)) depth += '({'.includes(bracket) ? 1 : -1;
  }
  return lines.length;
}
