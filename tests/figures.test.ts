import { withFigures } from '../src/authoring/verify/figures';
import { int, list, spec, tree } from '../src/engine/spec';

const flatten = spec({
  entry: 'f',
  params: { root: tree(int(0, 9), { size: [0, 9] }), k: int(0, 9) },
  returns: list(int(0, 9), { length: [0, 9] }),
  examples: [],
});
const example = (root) => `\`\`\`text\nInput: root = ${root}, k = 1\nOutput: [1,2]\n\`\`\`\n\n`;

test('a figure shows the example above it, and follows a change to that example', () => {
  const first = withFigures(`${example('[2,1,3]')}<!-- figure -->\n\nThe end.\n`, flatten);
  expect(first).toContain('root     output\n┌─2─┐    1 → 2\n1   3\n```\n\nThe end.');
  expect(withFigures(first, flatten)).toBe(first);
  const second = withFigures(first.replace('[2,1,3]', '[2,1,7]'), flatten);
  expect([second.includes('1   7'), second.includes('1   3')]).toEqual([true, false]);
});

test('a figure may name its own input', () => {
  expect(withFigures('<!-- figure: [5,4], 0 -->\n', flatten)).toContain('root\n┌─5\n4\n');
  expect(() => withFigures('<!-- figure -->\n', flatten)).toThrow('needs an input');
});
