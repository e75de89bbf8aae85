import { existsSync } from 'node:fs';
import path from 'node:path';
import { renderIndex } from '../../../authoring/verify/index-page';
import { Kata } from '../../../app/kata';
import { readText } from '../../../support/decode';
import { callerFolder, isFile, writeAtomically } from '../../../support/files';
import { print, warn } from '../output';

export async function init(folder = '.'): Promise<number> {
  const root = path.resolve(callerFolder(), folder);
  const { written, keptScripts } = await Kata.init(root);
  print(written.length > 0 ? `Wrote ${written.join(', ')}.` : 'Nothing was missing.');
  for (const name of keptScripts) {
    print(`Your own "${name}" script is unchanged. Use "node kata ${name}" for "npm ${name}".`);
  }

  const steps = [
    ...(root === callerFolder() ? [] : [`cd "${folder}"`]),
    ...(existsSync(path.join(root, 'node_modules', 'interview-kata')) ? [] : ['npm install']),
    `${keptScripts.includes('start') ? 'node kata' : 'npm'} start 52`,
  ];
  print(`\n${root} is a practice folder. Next:\n${steps.map((step) => `  ${step}`).join('\n')}`);
  return 0;
}

export async function index({ check }: { check?: boolean }): Promise<number> {
  const kata = new Kata();
  const [folder] = kata.workspace.problemFolders;
  const file = path.join(folder, 'README.md');
  const text = await renderIndex(kata.problems.filter((it) => path.dirname(it.folder) === folder));

  if (isFile(file) && readText(file) === text) {
    print(`${kata.show(file)} is up to date.`);
  } else if (check) {
    warn(`${kata.show(file)} does not match the problems. Rewrite it: node kata index`);
    return 1;
  } else {
    writeAtomically(file, text);
    print(`Wrote ${kata.show(file)}.`);
  }
  return 0;
}
