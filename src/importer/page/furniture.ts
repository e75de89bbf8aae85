import type { Difficulty } from '../../library/front-matter';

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
