import { CODE_MARK, type Line } from '../page/line';

const BULLET = /^(?:[-*+] |[•·●▪] ?)/;
const MARKUP =
  /[\\`~|$]|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])|<(?=[a-z/!?])|&(?=#?\w+;)|(?<=\])[(:]/gi;

/** Text that Markdown will show as it is. */
export function escaped(marked: string): string {
  return marked
    .trim()
    .split(CODE_MARK)
    .map((piece, index) => (index % 2 === 1 ? codeSpan(piece) : piece.replace(MARKUP, '\\$&')))
    .join('')
    .replace(/^[#>+=*-]/, '\\$&');
}

export function codeSpan(text: string): string {
  if (text.trim() === '') return text;
  const ticks = ticksAround(text, 1);
  return text.includes('`') ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

export function codeBlock(lines: string[]): string {
  const text = lines.join('\n');
  const fence = ticksAround(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function ticksAround(text: string, least: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** The statement's lines as paragraphs, lists and code blocks. */
export function blocksOf(lines: Line[]): string[] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && continues(group.at(-1)!, line)) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => {
    if (group[0].kind === 'preformatted') return codeBlock(group.map(({ text }) => text));
    if (group[0].kind === 'heading') return `## ${escaped(group[0].marked)}`;
    return group
      .map(({ marked }) => marked.trim())
      .map((text) => (BULLET.test(text) ? `- ${escaped(text.replace(BULLET, ''))}` : escaped(text)))
      .join('\n');
  });
}

/** Blank lines come and go in copying, so the words alone say where a paragraph was wrapped. */
function continues(above: Line, line: Line): boolean {
  if (above.kind !== line.kind || line.kind === 'heading') return false;
  if (line.kind === 'preformatted') return true;
  if (BULLET.test(line.text.trim())) return BULLET.test(above.text.trim());
  return /[a-z,]$/.test(above.text.trimEnd()) && /^[a-z]/.test(line.text.trim());
}
