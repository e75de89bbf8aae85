import { existsSync } from 'node:fs';
import path from 'node:path';
import { initPracticeFolder } from '../../practice/init';
import { callerFolder } from '../../support/files';
import { print } from '../output';

export function run(folder = '.'): number {
  const root = path.resolve(callerFolder(), folder);
  const { written, keptScripts } = initPracticeFolder(root);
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
