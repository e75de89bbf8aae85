import { MAX_PHRASE } from './limits';
import { BULLET, QUOTED } from './line';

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
