import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** What a report may assume of the place where it is shown. */
export interface Style {
  colors: ReturnType<typeof picocolors.createColors>;
  width: number;
}

const PIPE_WIDTH = 100;

export const PLAIN: Style = { colors: picocolors.createColors(false), width: PIPE_WIDTH };

export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb';
  return {
    colors: picocolors.createColors(isWanted && !NO_COLOR),
    width: Math.max(24, Math.min(stream.columns || PIPE_WIDTH, 120)),
  };
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Joins the parts that are not empty, by default as paragraphs. */
export function joined(parts: (string | number | false | undefined)[], by = '\n\n'): string {
  return parts.filter(Boolean).join(by);
}

export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split('\n');
}

/** For what is then indented. */
export function inset(style: Style): Style {
  return { ...style, width: style.width - 2 };
}

export function indent(lines: string[], by = 2): string[] {
  return lines.map((line) => (line === '' ? '' : ' '.repeat(by) + line));
}

/** Pads by columns on screen, where a Chinese character takes two. */
export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

/** Cuts plain text to a number of columns. */
export function fit(text: string, width: number): string {
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += stringWidth(character);
    if (used > width) return `${[...kept].slice(0, -1).join('')}…`;
    kept += character;
  }
  return kept;
}

/** An attempt's own text must not move the cursor or recolour the report. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\t', '  ')
    .replace(/[^\P{Cc}\n]/gu, '');
}

/** Joins groups of lines with one blank line between those that are not empty. */
export function paragraphs(groups: string[][]): string[] {
  return groups.filter((lines) => lines.length > 0).flatMap((it, i) => (i > 0 ? ['', ...it] : it));
}

export function bar(done: number, total: number, width = 20): string {
  const filled = total === 0 ? 0 : Math.round((done / total) * width);
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}
