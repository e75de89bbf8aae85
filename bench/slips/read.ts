/**
 * Reads the slips: model-written attempts at shipped problems, each with one everyday mistake.
 *
 * A set is a folder here, with one file `<category>.txt` for each category. In that file, a slip is
 * a header line and then the attempt. Line 1 is the line after the header.
 *
 *     === 35.ts faulty 4 fix {"4": ["  while (left <= right) {"]}
 *
 * The header gives the problem and the extension, the faulty lines, and the fix. The fix is JSON: it
 * maps a line's number to the lines that replace it, so an empty list removes the line.
 *
 * A pointer is right only if it is on a faulty line. This rule was set before anything was measured,
 * and a different change that also passes does not add to the faulty lines:
 *
 * - For a change within a line, it is that line.
 * - For a missing statement, they are the lines directly before and after the gap.
 * - For order, it is the statement that moves. Where two neighbours swap, it is either.
 * - For two places, it is either.
 */
import fs from 'node:fs';
import path from 'node:path';
import { packageRoot } from '#bootstrap/sources';

export interface Slip {
  /** Such as `order/206.js`. */
  name: string;
  category: string;
  problem: number;
  extension: 'ts' | 'js';
  source: string;
  faultyLines: number[];
  /** The source with the fix made. */
  fixed: string;
}

const HEADER = /^=== (\d+)\.(ts|js) faulty (\d+(?:,\d+)*) fix (\{.*\})$/;

export function readSlips(set = 'tuning'): Slip[] {
  const folder = path.join(packageRoot, 'bench', 'slips', set);
  const files = fs.readdirSync(folder).filter((file) => file.endsWith('.txt'));
  return files.sort().flatMap((file) => {
    const blocks = fs.readFileSync(path.join(folder, file), 'utf8').split(/^(?==== )/m);
    return blocks.map((block) => parseSlip(block, path.basename(file, '.txt')));
  });
}

function parseSlip(block: string, category: string): Slip {
  const [header, ...lines] = block.trimEnd().split(/\r?\n/);
  const match = HEADER.exec(header);
  if (!match) {
    throw new Error(
      `In ${category}.txt, write "${header}" like this: === 35.ts faulty 4 fix {"4": ["…"]}`,
    );
  }
  const [, problem, extension, faulty, fix] = match;
  const replacements = JSON.parse(fix) as Record<number, string[] | undefined>;
  const fixedLines = lines.flatMap((line, index) => replacements[index + 1] ?? line);
  return {
    name: `${category}/${problem}.${extension}`,
    category,
    problem: Number(problem),
    extension: extension as Slip['extension'],
    source: `${lines.join('\n')}\n`,
    faultyLines: faulty.split(',').map(Number),
    fixed: `${fixedLines.join('\n')}\n`,
  };
}
