import fs from 'node:fs';
import path from 'node:path';
import { PracticeFolder, REPO } from '../support/practice-folder';

const COPIED = [
  'kata.js',
  'package.json',
  'tsconfig.json',
  '.prettierrc.json',
  'src',
  'problems/0001-two-sum',
  'problems/0052-n-queens-ii',
];

const tool = new PracticeFolder();
for (const name of COPIED) fs.cpSync(path.join(REPO, name), tool.path(name), { recursive: true });
fs.symlinkSync(path.join(REPO, 'node_modules'), tool.path('node_modules'), 'junction');

/**
 * A practice folder served by a copy of the tool that ships only problems 1 and 52. The checkout
 * will not do: its owner's problems may hold any number or slug that a test expects to be free.
 */
export class AuthorFolder extends PracticeFolder {
  override readonly kataFile = tool.path('kata.js');
}
