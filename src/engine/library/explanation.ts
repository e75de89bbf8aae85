import path from 'node:path';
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
const APPROACH_HINT =
  /<summary>Hint for solution (\d+)<\/summary>\s*(?:<!-- step: (.*) -->)?([^]*?)<\/details>/g;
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

/** One reference, as its `## Solution N: name` section and its own header describe it. */
export interface Approach {
  number: number;
  file: string;
  name: string;
  /** The lessons that it uses, the main one first. A plain brute force has none. */
  patterns: string[];
  /** The header's words before the cost. */
  idea: string;
  /** `Time O(n), space O(1).` */
  cost: string;
  /** An interviewer would ask for something better. */
  fallsShort: boolean;
  /** For a learner who has chosen this approach. `step` quotes the reference's line that does it. */
  hints: { step: string; text: string }[];
}

/** Plainest first. A section with no `<!-- pattern: … -->` line has the problem's main pattern. */
export function readApproaches(problem: Problem): Approach[] {
  const { text } = readExplanation(problem);
  return problem.references().map((file) => {
    const number = Number(/\d+/.exec(path.basename(file)));
    const [name, body = ''] = sectionOf(text, `Solution ${number}\\b:?`);
    const [, listed, remark] = /<!-- pattern: ([^;>]*?)(;.*)? -->/.exec(body) ?? [];
    const patterns = listed?.split(/, */) ?? problem.details.patterns.slice(0, 1);
    const [idea, cost = ''] = headerOf(readText(file)).split(/ ?(?=\bTime O\()/);
    return {
      number,
      file,
      name: name || `solution ${number}`,
      patterns: patterns.filter((it) => it !== 'none'),
      idea,
      cost,
      fallsShort: remark?.includes('falls short') ?? false,
      hints: [...text.matchAll(APPROACH_HINT)]
        .filter((match) => Number(match[1]) === number)
        .map(([, , step = '', words]) => ({ step, text: words.trim() })),
    };
  });
}

/** The rest of a heading that starts with this regular expression, and the text under it. */
export function sectionOf(text: string, heading: string): [rest?: string, body?: string] {
  const match = new RegExp(`^## ${heading}(.*)\\n([^]*?)(?=^## |(?![^]))`, 'm').exec(text);
  return match ? [match[1].trim(), match[2].trim()] : [];
}

/** The comment that gives the cost, on one line. */
function headerOf(source: string): string {
  const comments = source.match(/\/\*\*[^]*?\*\//g) ?? [];
  const header = comments.find((it) => it.includes('Time O(')) ?? '';
  return header
    .replace(/^\/\*\*|\*\/$|^ *\* ?(?!\/)/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A terminal cannot fold anything, so a collapsed part is either shown or left out. */
export function unfolded(markdown: string): string {
  return markdown.replace(/<summary>(.*?)<\/summary>/g, '**$1**\n').replace(/<\/?details>/g, '');
}

export function withoutFolded(markdown: string): string {
  return markdown.replace(/\s*<details>[^]*?<\/details>/g, '');
}
