import { existsSync } from 'node:fs';
import path from 'node:path';
import { pagesWithFigures, withFigures } from '../../../authoring/verify/figures';
import { renderIndex } from '../../../authoring/verify/index-page';
import { Kata } from '../../../app/kata';
import { loadProblem } from '../../../engine/library/load';
import type { Problem } from '../../../engine/library/problem';
import { readText } from '../../../support/decode';
import { callerFolder, isFile, writeAtomically } from '../../../support/files';
import { print, warn } from '../output';

export async function init(folder = '.'): Promise<void> {
  const root = path.resolve(callerFolder(), folder);
  const { written, keptScripts } = Kata.init(root);
  print(written.length > 0 ? `Wrote ${written.join(', ')}.` : 'Nothing was missing.');
  for (const name of keptScripts) {
    const usual = name === 'web' ? 'npm run web' : `npm ${name}`;
    print(`Your own "${name}" script is unchanged. Use "node kata ${name}" for "${usual}".`);
  }

  const steps = [
    ...(root === callerFolder() ? [] : [`cd "${folder}"`]),
    ...(existsSync(path.join(root, 'node_modules', 'interview-kata')) ? [] : ['npm install']),
    `${keptScripts.includes('start') ? 'node kata' : 'npm'} start 52`,
  ];
  print(`\n${root} is a practice folder. Next:\n${steps.map((step) => `  ${step}`).join('\n')}`);
}

export async function index(kata: Kata, { check }: { check?: boolean }): Promise<number> {
  const [folder] = kata.workspace.problemFolders;
  const file = path.join(folder, 'README.md');
  const own = kata.problems.filter((it) => path.dirname(it.folder) === folder);
  const text = await renderIndex(own);
  if (!check) for (const problem of own) await drawFigures(kata, problem);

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

async function drawFigures(kata: Kata, problem: Problem): Promise<void> {
  for (const { name, text } of pagesWithFigures(problem)) {
    const drawn = withFigures(text, (await loadProblem(problem)).spec);
    if (drawn === text) continue;
    writeAtomically(problem.file(name), drawn);
    print(`Drew the figures of ${kata.show(problem.file(name))}.`);
  }
}
