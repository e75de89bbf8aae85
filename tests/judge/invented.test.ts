import { PracticeFolder } from '../support/practice-folder';

// Kinds that no shipped problem uses, through the whole judge. Each has only its README's example.

async function verdictOf(spec, example, attempt) {
  const folder = new PracticeFolder({
    'problems/9001-invented/README.md': `---\ntitle: Invented\ndifficulty: easy\ntopic: Any\n---\n\`\`\`\n${example}\n\`\`\`\n`,
    'problems/9001-invented/spec.ts': `import * as k from 'interview-kata/spec';\nexport default ${spec};`,
    'solutions/9001.js': attempt,
  });
  const { verdict, failure } = await folder.json(['judge', '9001']);
  return failure ? `${verdict}: expected ${failure.expected}, got ${failure.actual}` : verdict;
}

test('a global API exists while the file loads', async () => {
  const spec = `k.spec({ entry: 'find', params: { secret: k.setup(k.int()) }, returns: k.int(),
    api: { name: 'peek', given: 'global', params: {}, returns: k.int(), answer: (it) => it.secret } })`;
  const attempt = 'const ask = peek; var find = () => ask();';
  expect(await verdictOf(spec, 'Input: secret = 7\nOutput: 7', attempt)).toBe('accepted');
});

test('_Node is the N-ary class where the problem has such a tree', async () => {
  const spec = `k.spec({ entry: 'copy', params: { root: k.naryTree(k.int()) },
    returns: k.naryTree(k.int()), demands: [k.deepCopy()] })`;
  const example = 'Input: root = [1,null,2,3,null,4]\nOutput: [1,null,2,3,null,4]';
  const attempt = 'var copy = (node) => new _Node(node.val, node.children.map(copy));';
  expect(await verdictOf(spec, example, attempt)).toBe('accepted');
});

test('a bigint that is off by one is wrong, and is shown without quotes', async () => {
  const spec = `k.spec({ entry: 'same', params: { x: k.bigint() }, returns: k.bigint() })`;
  const example = 'Input: x = 9007199254740993\nOutput: 9007199254740993';
  expect(await verdictOf(spec, example, 'var same = (x) => BigInt(Number(x));')).toBe(
    'wrong-answer: expected 9007199254740993, got 9007199254740992',
  );
});

test.each([
  [
    'a variable',
    'const urls = []; var pack = (url) => `${urls.push(url) - 1}`, unpack = (id) => urls[id];',
  ],
  [
    'an instance',
    'class Codec { urls = []; pack(url) { return `${this.urls.push(url) - 1}`; } unpack(id) { return this.urls[id]; } }',
  ],
])('the halves of a round trip may share %s', async (_, attempt) => {
  const spec = `k.roundTripSpec({ encode: 'pack', decode: { entry: 'unpack', param: 'id' },
    params: { url: k.string() }, sharedState: true })`;
  expect(await verdictOf(spec, 'Input: url = "abc"\nOutput: "abc"', attempt)).toBe('accepted');
});
