import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isFile, tryToWrite } from '../support/files';

/** The file of the package that declares LeetCode's globals for an editor. */
export const GLOBAL_TYPES = 'entries/practice.d.ts';
const OLD_GLOBAL_TYPES = 'src/judge/leetcode-globals.d.ts';

/** Mends the files that an earlier `init` wrote. Every other byte of them stays as it is. */
export function upgradePracticeFolder(root: string): void {
  for (const folder of ['.', 'problems', 'solutions']) {
    const file = path.join(root, folder, 'tsconfig.json');
    const text = isFile(file) ? readFileSync(file, 'latin1') : '';
    if (!text.includes(OLD_GLOBAL_TYPES)) continue;
    tryToWrite(file, Buffer.from(text.replaceAll(OLD_GLOBAL_TYPES, GLOBAL_TYPES), 'latin1'));
  }
}
