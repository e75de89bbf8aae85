import { eventsIn } from '../practice/learner';
import { PracticeFolder } from '../support/practice-folder';
import { Terminal } from '../support/terminal';

const FILE = 'solutions/0217-contains-duplicate.ts';
const SLIP = `function containsDuplicate(nums: number[]): boolean {
  return new Set(nums).size <= nums.length;
}
`;
const MENDED = '+  return new Set(nums).size < nums.length;';
const typesIn = (folder) => eventsIn(folder).map(({ type }) => type);

test('the note shows the line, and only --reveal shows the change', async () => {
  const folder = new PracticeFolder({ [FILE]: SLIP });
  const text = 'Look at line 2. One small change there passes every case.';
  const [note] = (await folder.json(['judge', '217'])).notes;
  expect(note).toEqual({ kind: 'suspect', text, file: FILE, line: 2, lines: [2], partial: false });
  expect(typesIn(folder)).not.toContain('reveal');

  expect((await folder.kata(['judge', '217', '--reveal'])).stdout).toContain(MENDED);
  expect(folder.read(FILE)).toBe(SLIP);
  expect(typesIn(folder)).toContain('reveal');
  // It has used up no written hint.
  await folder.kata(['hint', '217']);
  expect(eventsIn(folder).at(-1)).toMatchObject({ type: 'hint', hint: 1 });
});

test('npm test shows the note, and its commands name a file that is not the usual one', async () => {
  const folder = new PracticeFolder({ 'solutions/217.ts': SLIP });
  const { output } = await folder.kata(['test', '217']);
  expect(output).toContain('> 2 |   return new Set(nums).size <= nums.length;');
  expect(output).toContain('node kata trace 217 solutions/217.ts');
  expect(output).toContain('node kata judge 217 solutions/217.ts --reveal');
  expect(output).not.toContain(MENDED);
});

test('where there is no change to show, --reveal says so and costs nothing', async () => {
  const folder = new PracticeFolder({ [FILE]: 'const containsDuplicate = () => true;' });
  const { notes } = await folder.json(['judge', '217', '--reveal']);
  expect(notes.map(({ kind }) => kind)).toEqual(['no-repair']);
  expect(typesIn(folder)).not.toContain('reveal');
});

test('in watch, the note follows the verdict and c shows the change', async () => {
  const terminal = new Terminal(new PracticeFolder({ [FILE]: SLIP }), ['watch', '217']);
  await terminal.shows('Look at line 2');
  terminal.press('c');
  await terminal.shows(MENDED);
  terminal.press('q');
  expect(await terminal.exited).toBe(0);
});

test('in watch, c looks for the change that mends slow code, as the workbench does', async () => {
  const logging = `function containsDuplicate(nums) {
    const seen = new Set();
    for (const num of nums) {
      if (seen.has(num)) return true;
      seen.add(num);
      console.log(JSON.stringify([...seen]));
    }
    return false;
  }`;
  const folder = new PracticeFolder({ 'solutions/217.js': logging });
  const terminal = new Terminal(folder, ['watch', '217'], { env: { KATA_TIME_SCALE: '0.25' } });
  await terminal.shows('c change');
  terminal.press('c');
  await terminal.shows(/^ *- +console\.log/m);
  expect(typesIn(folder)).toContain('reveal');
  terminal.press('q');
  expect(await terminal.exited).toBe(0);
});

test('a mock interview has no note, and refuses --reveal', async () => {
  const start = { v: 1, at: new Date(), type: 'mock-start', problems: [217], minutes: 45 };
  const log = `${JSON.stringify(start)}\n`;
  const folder = new PracticeFolder({ [FILE]: SLIP, 'solutions/progress.jsonl': log });
  expect((await folder.json(['judge', '217'])).notes).toEqual([]);
  const { status, stderr } = await folder.kata(['judge', '217', '--reveal']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('mock interview')]);
});

test('a failing example gives way to a much smaller input', async () => {
  const folder = new PracticeFolder({
    'solutions/3.js': `function lengthOfLongestSubstring(s) {
      let best = 0;
      for (let l = 0, r = 0; r < s.length; r++) {
        while (s.indexOf(s[r], l) < r) l++;
        best = Math.max(best, r - l);
      }
      return best;
    }`,
  });
  expect((await folder.json(['judge', '3', '--no-suspect'])).failure.input).toMatch(/^s = "."$/);
});

test('an edit that may pass by luck gives its line, but no change and no hint', async () => {
  const folder = new PracticeFolder({
    'solutions/217.js': `function containsDuplicate(nums) {
      const seen = new Set();
      for (const value of nums) {
        if (seen.has(value)) return true;
        seen.add(value);
        if (value === 1000000000) seen.clear();
      }
      return false;
    }`,
  });
  expect((await folder.kata(['judge', '217'])).stdout).not.toContain('--reveal');
  const { notes } = await folder.json(['judge', '217', '--reveal']);
  expect(notes).toMatchObject([{ kind: 'suspect', line: 6 }, { kind: 'no-repair' }]);
  expect(notes[0].text).toContain('may only work around the fault');
  expect(notes[0].diff).toBeUndefined();
  expect(typesIn(folder)).not.toContain('reveal');
});
