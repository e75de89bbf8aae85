import { readText } from '../support/decode';
import { isFile } from '../support/files';
import type { Problem } from './problem';

/** The parts of a problem's `explanation.md`, as Markdown. A draft's may all be empty. */
export interface Explanation {
  text: string;
  hints: string[];
  followUps: string;
}

const HINT = /<summary>Hint \d+<\/summary>([^]*?)<\/details>/g;
const FOLLOW_UPS = /^## +Follow[- ]?ups?:? *\n([^]*?)(?=^## |(?![^]))/im;

export function readExplanation(problem: Problem): Explanation {
  const file = problem.file('explanation.md');
  const text = isFile(file) ? readText(file) : '';
  return {
    text,
    hints: [...text.matchAll(HINT)].map((match) => match[1].trim()).filter(Boolean),
    followUps: FOLLOW_UPS.exec(text)?.[1].trim() ?? '',
  };
}
