import { readFileSync } from 'node:fs';
import path from 'node:path';

const read = (file: string) => readFileSync(path.join(__dirname, '../../src/front', file), 'utf8');

test("every colour that the workbench takes from the trace's style sheet is defined there", () => {
  const own = read('workbench/style.css') + read('workbench/editor.css');
  const shared = /^:root \{[^}]*\}/m.exec(read('page/style.css'))![0];
  const used = new Set(own.match(/(?<=var\()--[\w-]+/g));
  // The components set the one that is left.
  expect([...used].filter((name) => !(own + shared).includes(`${name}:`))).toEqual(['--share']);
});
