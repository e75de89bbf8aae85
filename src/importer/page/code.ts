import { labelOf } from './labels';
import { MAX_PHRASE } from './limits';
import { type Line, QUOTED } from './line';

const STARTS_CODE = new RegExp(
  [
    String.raw`\/[*/]`,
    String.raw`(?:export )?(?:default )?function +[\w$]+ *[(<]`,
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
export function splitCode(lines: Line[]): { prose: Line[]; code: string } {
  const prose: Line[] = [];
  const code: string[] = [];
  for (let start = 0; start < lines.length;) {
    const text = lines[start].text.trim();
    if (!STARTS_CODE.test(text.slice(0, MAX_PHRASE)) || SENTENCE.test(text)) {
      prose.push(lines[start++]);
      continue;
    }
    const end = endOfCode(lines, start);
    for (; start < end; start++) code.push(lines[start].text);
  }
  return { prose, code: code.join('\n') };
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
