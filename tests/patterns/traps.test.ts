import { lessons, runBlock } from './lessons';

const { body, blocks } = lessons.find(({ name }) => name === 'javascript-traps')!;
const headings = body.match(/(?<=^## ).*/gm)!;

test('each trap has one block of code', () => {
  expect(blocks).toHaveLength(headings.length);
});

test.each(headings.map((heading, i) => [heading, blocks[i]]))('%s', (_, code) => {
  expect(code).toMatch(/\/\/ Wrong.*\/\/ (=>|throws).*\/\/ Right.*\/\/ =>/s);

  // Turn each stated result into an assertion, and count them so that none is missed.
  expect.assertions(1 + code.match(/\/\/ (=>|throws)/g)!.length);
  const withAssertions = code
    .replace(/^(.+); \/\/ => (.+)$/gm, 'expect($1).toEqual($2);')
    .replace(/^(.+); \/\/ throws (.+)$/gm, 'expect(() => $1).toThrow($2);');
  runBlock(withAssertions, { expect });
});
