import {
  array,
  type Call,
  classSpec,
  int,
  oneOf,
  range,
  repeated,
  shuffleOf,
  weighted,
} from '../../src/engine/spec';
import { answerOf } from './run';

const below = (count) => Math.floor(Math.random() * count);

/** A class that is given an array, and whose one method `draw` answers with `draw(array, turn)`. */
function judged(oddsOf, returns, draw, items, count) {
  const spec = classSpec({
    entry: 'Source',
    params: { items: array(int()) },
    methods: { draw: { returns } },
    randomised: (given) => ({ odds: { draw: () => oddsOf(given) } }),
  });
  class Source {
    turn = 0;
    draw = () => draw([...items], this.turn++);
  }
  const calls: Call[] = [['Source', items], ...repeated<Call>(count, ['draw'])];
  const answers = answerOf(spec, Source, calls);
  return { answers, complaint: spec.check(answers, answers, calls) };
}

const uniform = (items) => items[below(items.length)];
const byWeight = (slack) => (weights) => {
  let rest = below(weights.reduce((sum, weight) => sum + weight));
  return weights.findIndex((weight) => (rest -= weight) < slack);
};
const swapping = (partnerOf) => (items) => {
  for (let i = items.length - 1; i >= 0; i--) {
    const j = partnerOf(i, items.length);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
};

test.each([
  ['uniform', oneOf, int(), uniform, [5, 5, 7, 9]],
  ['uniform over one item', oneOf, int(), uniform, [5]],
  ['uniform over many', oneOf, int(), uniform, range(200)],
  ['weighted', weighted, int(), byWeight(0), [1, 0, 3, 100_000]],
  ['Fisher-Yates', shuffleOf, array(int()), swapping((i) => below(i + 1)), [1, 2, 2, 4]],
])('fair code passes under many seeds: %s', (_, odds, returns, draw, items) => {
  // The seed comes from the input, so each count has its own.
  for (const count of range(40, 20, 13)) {
    expect(judged(odds, returns, draw, items, count).complaint).toBeUndefined();
  }
});

test.each([
  ['gives no item', oneOf, int(), () => 3, [1, 2], 'not a possible answer'],
  ['always gives the first', oneOf, int(), (items) => items[0], [1, 2], 'too far off'],
  [
    'never gives the last',
    oneOf,
    int(),
    (items) => uniform(items.slice(0, -1)),
    range(100),
    '99 in 0 of them',
  ],
  [
    'rounds the index',
    oneOf,
    int(),
    (items) => items[Math.round(Math.random() * 4)],
    range(5),
    'too far off',
  ],
  [
    'takes a digit modulo the size',
    oneOf,
    int(),
    (items) => items[below(10) % 3],
    range(3),
    'too far off',
  ],
  ['takes turns', oneOf, int(), (items, turn) => items[turn % 3], range(3), 'independent'],
  ['ignores the weights', weighted, int(), () => below(2), [2, 3], 'too far off'],
  ['is off by one weight', weighted, int(), byWeight(1), [1, 3, 2], 'too far off'],
  ['loses an element', shuffleOf, array(int()), () => [1, 1], [1, 2], 'not a possible answer'],
  [
    'swaps with any index',
    shuffleOf,
    array(int()),
    swapping((_, n) => below(n)),
    range(4),
    'chance',
  ],
  [
    'never leaves an element in place',
    shuffleOf,
    array(int()),
    swapping(below),
    range(20),
    'too far off',
  ],
  [
    'sorts by a coin',
    shuffleOf,
    array(int()),
    (items) => items.sort(() => Math.random() - 0.5),
    range(4),
    'too far off',
  ],
  [
    'only rotates',
    shuffleOf,
    array(int()),
    (items) => [...items.splice(below(4)), ...items],
    range(4),
    'too far off',
  ],
])('code that %s fails', (_, odds, returns, draw, items, complaint) => {
  expect(judged(odds, returns, draw, items, 10_000).complaint).toContain(complaint);
});

test('the same input gives the same answers, and Math.random is put back', () => {
  const { random } = Math;
  const [first, second] = [1, 2].map(() => judged(oneOf, int(), uniform, range(99), 30).answers);
  expect(second).toEqual(first);
  expect(Math.random).toBe(random);
});

test('an update changes the odds from that call on', () => {
  const bag = classSpec({
    entry: 'Bag',
    methods: { add: { params: { x: int() } }, draw: { returns: int() } },
    randomised() {
      const items = new Set();
      return { odds: { draw: () => oneOf(items) }, updates: { add: (x) => items.add(x) } };
    },
  });
  const draws = repeated<Call>(100, ['draw']);
  const ones = repeated(100, 1);
  const check = (calls, answers) =>
    bag.check([null, null, ...answers], [null, null, ...answers], [['Bag'], ['add', 1], ...calls]);
  expect(check([...draws, ['add', 2], ['draw']], [...ones, null, 2])).toBeUndefined();
  expect(check([['draw'], ['add', 2]], [2, null])).toContain('call 3, draw(): got 2');
  expect(check([['add', 2], ...draws, ['add', 3]], [null, ...ones, null])).toContain(
    'In 100 calls of draw()',
  );
});
