import { PracticeFolder, shipped } from '../support/practice-folder';

const RIGHT = shipped('0001-two-sum/solution2.ts');
const INPUT = 'nums = [3,3], target = 6';

test.each([
  ['names', [INPUT], undefined],
  ['names in another order', ['target = 6, nums = [3,3]'], undefined],
  ['no names', ['[3,3], 6'], undefined],
  ['standard input', ['-'], '[3,3]\r\n6\r\n'],
  ['a UTF-16 file', ['input.txt'], undefined],
])('an input with %s', async (_, args, stdin) => {
  const folder = new PracticeFolder({ 'input.txt': Buffer.from('\ufeff[3,3]\n6', 'utf16le') });
  expect(await folder.json(['run', '1', ...args], { stdin })).toEqual({
    input: INPUT,
    expected: '[0,1]',
  });
});

test("it shows the attempt's answer and logs", async () => {
  const attempt = 'function twoSum(nums) { console.log("saw", nums); return [1, 1]; }';
  const { status, stdout } = await new PracticeFolder({ 'solutions/1.js': attempt }).kata([
    'run',
    '1',
    INPUT,
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/expected +\[0,1\]\n +got +\[1,1\]/);
  expect(stdout).toContain('saw [ 3, 3 ]');
});

test.each([
  ['[3], 6', '2 <= nums.length <= 10000, but it is 1'],
  ['[3,3,3], 6', 'exactly one pair adds up to target'],
  ['[3,"3"], 6', 'nums[i] must be an integer'],
  ['[3,3]', 'Expected 2 values'],
  ['[3,3], 6.0.0', 'Expected a number'],
  ['numbers = [3,3], target = 6', 'no input called numbers'],
  ['[3,3], process.exit(0)', 'Expected a number'],
  ['gone.txt', 'There is no file at'],
])('%s is refused', async (input, message) => {
  expect(await new PracticeFolder().kata(['run', '1', input])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('--force runs it anyway, but never saves it', async () => {
  const folder = new PracticeFolder({
    'solutions/52.ts': shipped('0052-n-queens-ii/solution3.ts'),
  });
  expect(await folder.json(['run', '52', '10', '--force'])).toMatchObject({
    expected: '724',
    actual: '724',
  });
  expect((await folder.kata(['run', '52', '10', '--force', '--save'])).status).toBe(2);
});

test('--save makes a case of every later run, once', async () => {
  // As text, since the second round would try a constant that is a number.
  const blindSpot = RIGHT.replace(
    'const indexByValue',
    'if (nums.join() === "12340,5") return [];\n$&',
  );
  const folder = new PracticeFolder({ 'solutions/1.ts': blindSpot });
  expect((await folder.json(['judge', '1'])).verdict).toBe('accepted');
  await folder.kata(['run', '1', '[12340,5] 12345', '--save']);
  await folder.kata(['run', '1', '[12340,5] 12345', '--save']);
  expect(folder.read('solutions/0001-two-sum.cases.txt')).toBe(
    'nums = [12340,5], target = 12345\n',
  );
  expect((await folder.json(['judge', '1', '--no-suspect'])).failure.input).toBe(
    'nums = [12340,5], target = 12345',
  );
});

test('a damaged saved case is named, and hides no verdict', async () => {
  const folder = new PracticeFolder({
    'solutions/1.ts': RIGHT,
    'solutions/0001-two-sum.cases.txt': `# mine\n[1,\n${INPUT}`,
  });
  const result = await folder.json(['judge', '1']);
  expect(result.verdict).toBe('accepted');
  expect(result.notes).toEqual([
    { kind: 'saved-case', text: expect.stringContaining('cases.txt:2') },
  ]);
  expect(result.cases.filter((it) => it.kind === 'saved')).toHaveLength(1);
});
