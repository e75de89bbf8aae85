import { readLessons } from '../../src/engine/library/lessons';
import { templatesOf, withCall } from '../../src/engine/library/templates';
import { runBlock } from '../patterns/lessons';

const templates = readLessons().flatMap(templatesOf);

test('every template has a call in patterns/calls.txt, which runs and prints a value', () => {
  expect(templates.length).toBeGreaterThan(70);
  expect(templates.filter(({ call }) => !call).map(({ name }) => name)).toEqual([]);
  for (const template of templates) {
    const log = jest.fn();
    runBlock(withCall(template, template.call!), { console: { log } });
    expect([template.name, log.mock.calls]).toEqual([template.name, [[expect.anything()]]]);
  }
});

test.each(['', 'gcd(4, ', 'const n = 1'])('%j is no call', (call) => {
  expect(() => withCall({ name: 'gcd', code: '' }, call)).toThrow('such as gcd(');
});
