import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { formatEvent, parseLog } from '../../src/app/progress/events';
import { apply, type PracticeHistory } from '../../src/app/progress/history';
import { REPO } from '../support/practice-folder';

const VERSION_1 = fs.readFileSync(path.join(REPO, 'tests/fixtures/progress-v1.jsonl'), 'utf8');
const LINES = VERSION_1.trimEnd().split('\n');

function historyFrom(text: string) {
  const history: PracticeHistory = { problems: {} };
  for (const event of parseLog(text).events) apply(history, event);
  return history;
}

describe('the version 1 log', () => {
  test('is read whole, and written back the same', () => {
    const { events, newer, damaged } = parseLog(VERSION_1);
    expect({ newer, damaged }).toEqual({ newer: 0, damaged: 0 });
    expect(events.map(formatEvent).join('')).toBe(VERSION_1);
  });

  test('still means what it meant', () => {
    const { problems, studyList, mock } = historyFrom(VERSION_1);
    expect(studyList).toBe('hot100');
    expect(problems[1].solves.map(({ grade }) => grade)).toEqual(['hard', 'easy']);
    expect(problems[52].solves.map(({ grade }) => grade)).toEqual(['again', 'good']);
    expect(mock).toMatchObject({
      problems: [1, 52],
      endedAt: Date.parse('2026-03-05T12:37Z'),
      submissions: [{ verdict: 'accepted' }, { verdict: 'runtime-error' }, { verdict: 'accepted' }],
    });
  });
});

test('a merge may repeat lines and put them in any order', () => {
  const merges = fc.shuffledSubarray([...LINES, ...LINES], { minLength: LINES.length * 2 });
  const { problems, mock } = historyFrom(VERSION_1);
  fc.assert(
    fc.property(merges, (lines) => {
      expect(historyFrom(lines.join('\n'))).toMatchObject({ problems, mock });
    }),
    { seed: 1 },
  );
});

test('conflict markers, a BOM and CRLF cost no event', () => {
  const lines = ['\ufeff' + LINES[0], '<<<<<<< HEAD', ...LINES.slice(1), '=======', LINES[3]];
  expect(parseLog(lines.join('\r\n')).events).toEqual(parseLog(VERSION_1).events);
});

test('a line torn at any point costs only itself, even with the next one joined to it', () => {
  for (let length = 1; length < LINES[2].length; length++) {
    const parsed = parseLog(`${LINES[0]}\n${LINES[2].slice(0, length)}${LINES[3]}\n`);
    expect(parsed).toEqual({ ...parseLog(`${LINES[0]}\n${LINES[3]}`), damaged: 1 });
  }
});

test.each([
  ['newer', '{"v":2,"at":"2026-03-02T12:00:00Z","type":"explain","problem":1}'],
  ['newer', '{"v":1,"at":"2026-03-02T12:00:00Z","type":"constructor"}'],
  ['damaged', '{"v":1,"at":"some day","type":"explain","problem":1}'],
  ['damaged', '{"v":1,"at":"2026-03-02T12:00:00Z","type":"hint","problem":"1","hint":1}'],
  ['damaged', 'null'],
])('skips as %s: %s', (kind, line) => {
  expect(parseLog(line)).toEqual({ events: [], newer: 0, damaged: 0, [kind]: 1 });
});

test('a field that a later release added is ignored', () => {
  const line = '{"v":1,"at":"2026-03-02T12:00:00Z","type":"study","list":"a","why":"fun"}';
  expect(historyFrom(line).studyList).toBe('a');
});
