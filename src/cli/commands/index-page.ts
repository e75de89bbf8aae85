import path from 'node:path';
import { renderIndex } from '../../authoring/index-page';
import { readText } from '../../support/decode';
import { isFile, writeAtomically } from '../../support/files';
import { Context } from '../context';
import { print, warn } from '../output';

export async function run({ check }: { check?: boolean }): Promise<number> {
  const context = new Context();
  const [folder] = context.workspace.problemFolders;
  const file = path.join(folder, 'README.md');
  const text = await renderIndex(
    context.problems.filter((it) => path.dirname(it.folder) === folder),
  );

  if (isFile(file) && readText(file) === text) {
    print(`${context.show(file)} is up to date.`);
  } else if (check) {
    warn(`${context.show(file)} does not match the problems. Rewrite it: node kata index`);
    return 1;
  } else {
    writeAtomically(file, text);
    print(`Wrote ${context.show(file)}.`);
  }
  return 0;
}
