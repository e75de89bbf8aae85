import { readText } from '../../support/decode';
import { isFile } from '../../support/files';
import type { Problem } from './problem';

/** The parts of a problem's `explanation.md`, as Markdown. A draft's may all be empty. */
export interface Explanation {
  text: string;
  hints: string[];
  /** Absent where there is no such heading. */
  followUps?: string;
}

const HINT = /<summary>Hint \d+<\/summary>([^]*?)<\/details>/g;
const FOLLOW_UPS = /^## +Follow[- ]?ups?:? *\n([^]*?)(?=^## |(?![^]))/im;

export function readExplanation(problem: Problem): Explanation {
  const file = problem.file('explanation.md');
  const text = isFile(file) ? readText(file) : '';
  return {
    text,
    hints: [...text.matchAll(HINT)].map((match) => match[1].trim()).filter(Boolean),
    followUps: FOLLOW_UPS.exec(text)?.[1].trim(),
  };
}

/** A terminal cannot fold anything, so a collapsed part is either shown or left out. */
export function unfolded(markdown: string): string {
  return markdown.replace(/<summary>(.*?)<\/summary>/g, '**$1**\n').replace(/<\/?details>/g, '');
}

export function withoutFolded(markdown: string): string {
  return markdown.replace(/\s*<details>[^]*?<\/details>/g, '');
}
