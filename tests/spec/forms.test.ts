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
import { allowedBeside, Families, growthOf } from '../../src/engine/cost/families';
import { FORMS, inForm } from '../../src/engine/spec/forms';
import { isValid } from '../../src/engine/spec/spec';

const specOf = (x, rules = {}) => spec({ entry: 'f', params: { x }, rules, returns: int() });

/** The forms that are valid, and that change the input. */
function formsOf(of, x) {
  const forms = FORMS.map((form) => [form, inForm(of, { x }, form)] as const);
  const isOther = (input) => isValid(of, input) && JSON.stringify(input.x) !== JSON.stringify(x);
  return Object.fromEntries(forms.filter(([, input]) => isOther(input)));
}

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
  const allows = allowedBeside(sorted, { x: range(8) });
  expect([[0, 0, 7, 7], [7, 0], [0, 8], range(9)].map((x) => allows({ x }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('with no growth, families come from a large case, and k changes too', () => {
  const x = Array.from({ length: 8000 }, (_, i) => (i * 37) % 8000);
  const params = { x: array(int(0, 1e4)), k: int(1, 1e4) };
  const of = spec({ entry: 'f', params, returns: int(), large: { any: () => ({ x, k: 4000 }) } });
  const families = new Families(of, growthOf(of)!);
  expect(families.at({ form: 'descending', setting: ['k', 0] }, 4)).toEqual({
    x: [111, 74, 37, 0],
    k: 1,
  });
  const stretches = [{ from: 0, width: 2, drift: 1 }];
  const pattern = { sample: { x: [1, 5, 0], k: 9 }, stretches, keepsNumbers: false };
  expect(families.at({ pattern }, 8)).toEqual({ x: [1, 5, 2, 6, 3, 7, 2], k: 4 });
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
