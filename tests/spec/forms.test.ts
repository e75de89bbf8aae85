import {
  array,
  char,
  classSpec,
  grid,
  int,
  isSorted,
  range,
  spec,
  tree,
} from '../../src/engine/spec';
import { inForm, otherForms } from '../../src/engine/spec/forms';

const specOf = (x, rules = {}) => spec({ entry: 'f', params: { x }, rules, returns: int() });
const formsOf = (of, x, options = {}) => Object.fromEntries(otherForms(of, { x }, options));

test('an array comes in every direction', () => {
  expect(formsOf(specOf(array(int(1, 9))), [2, 1, 9, 4, 5, 3])).toEqual({
    negated: { x: [8, 9, 1, 6, 5, 7] },
    reversed: { x: [3, 5, 4, 9, 1, 2] },
    ascending: { x: [1, 2, 3, 4, 5, 9] },
    descending: { x: [9, 5, 4, 3, 2, 1] },
    'as a valley': { x: [9, 4, 2, 1, 3, 5] },
    'as a peak': { x: [1, 3, 5, 9, 4, 2] },
    'alternating low and high': { x: [1, 9, 2, 5, 3, 4] },
    'in rising plateaus': { x: [1, 1, 1, 1, 1, 9] },
    'in falling plateaus': { x: [9, 9, 9, 9, 9, 1] },
    'rising to a repeated maximum': { x: [1, 2, 3, 4, 4, 4] },
    'falling to a repeated minimum': { x: [9, 5, 4, 3, 3, 3] },
  });
});

test('a search tree stays one, and a grid keeps its rows', () => {
  expect(formsOf(specOf(tree(int(), { search: true })), [1, null, 2, null, 5])).toEqual({
    'mirrored and negated': { x: [5, 4, null, 1] },
  });
  const rows = [[...'abc'], [...'def']];
  expect(formsOf(specOf(grid(char())), rows)).toMatchObject({
    mirrored: { x: [[...'cba'], [...'fed']] },
    reversed: { x: [[...'fed'], [...'cba']] },
  });
});

test('a growth input may pass the bounds, but keeps the rules', () => {
  const sorted = specOf(array(int(0, 3), { length: [1, 3] }), { sorted: ({ x }) => isSorted(x) });
  expect(formsOf(sorted, range(8))).toEqual({});
  expect(Object.keys(formsOf(sorted, range(8), { pastBounds: true }))).toEqual([
    'in rising plateaus',
    'rising to a repeated maximum',
  ]);
});

test('a class gets the same calls, with their arguments in another order', () => {
  const bag = classSpec({ entry: 'Bag', methods: { add: { params: { x: int() } }, size: {} } });
  const calls = [['Bag'], ['add', 1], ['size'], ['add', 3], ['add', 2]];
  expect(inForm(bag, calls, 'descending')).toEqual([
    ['Bag'],
    ['add', 3],
    ['size'],
    ['add', 2],
    ['add', 1],
  ]);
});
