import fs from 'node:fs';
import { formatEvent, parseLog } from '../../src/app/progress/events';
import { apply, type PracticeHistory } from '../../src/app/progress/history';
import { ProgressLog } from '../../src/app/progress/progress';
import { DAY_MS } from '../../src/app/time';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';
import { LOG, solved } from './learner';

const LONG = Array.from({ length: 400 }, (_, index) => solved(index % 7, 500 - index)).join('');

test.each<[string, (log: string) => string]>([
  ['new events', (log) => log + solved(3, 1)],
  ['older events', (log) => log + solved(3, 600)],
  ['its last line again', (log) => log + log.slice(log.lastIndexOf('{"v"'))],
  ['an edit of the same length', (log) => log.replace('"problem":1', '"problem":9')],
  ['its second half lost', (log) => log.slice(0, log.indexOf('\n', 70_000) + 1)],
  ['a torn line', (log) => `${log}{"v":1,"at`],
])('a long log with %s reads as it does with no snapshot', (_, change) => {
  const folder = new PracticeFolder({ [LOG]: LONG });
  const read = () => new ProgressLog(workspaceAt(folder.root)).history();
  read();
  folder.write(LOG, change(LONG));
  const whole: PracticeHistory = { problems: {} };
  for (const event of parseLog(folder.read(LOG)).events) apply(whole, event);
  expect(JSON.stringify(read())).toBe(JSON.stringify(whole));
});

test('only the lines after the snapshot are parsed', () => {
  const folder = new PracticeFolder({ [LOG]: LONG });
  new ProgressLog(workspaceAt(folder.root)).history();
  const at = Date.now() - DAY_MS;
  fs.appendFileSync(folder.path(LOG), formatEvent({ type: 'study', list: 'hot100', at }));
  const parse = jest.spyOn(JSON, 'parse');
  expect(new ProgressLog(workspaceAt(folder.root)).history().studyList).toBe('hot100');
  expect(parse.mock.calls.filter(([text]) => text.startsWith('{"v":1'))).toHaveLength(1);
  parse.mockRestore();
});
