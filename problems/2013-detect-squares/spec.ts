import { type Call, classSpec, int, pair, type Random, range } from 'interview-kata/spec';

const CREATE: Call = ['DetectSquares'];
const add = (x: number, y: number): Call => ['add', [x, y]];
const count = (x: number, y: number): Call => ['count', [x, y]];

const point = pair(0, 1000);

/** Fills a row, a column and a diagonal through the origin, and then asks about points on them. */
function threeLines(length: number, queries: number, random: Random): Call[] {
  return [
    CREATE,
    ...range(length, 1).flatMap((i) => [add(0, i), add(i, 0), add(i, i)]),
    ...random.array(queries, () => {
      const i = random.int(1, length);
      return random.pick([count(0, 0), count(0, i), count(i, 0)]);
    }),
  ];
}

/**
 * Three corners of a square that may cross the border. A corner whose y is outside 0 to width - 1
 * moves to the point that shares its key `x * width + y`, so only such a key still sees a square.
 */
function wrappedSquare(random: Random): Call[] {
  const width = random.pick([1000, 1001, 1024]);
  const side = random.int(30, 300);
  const [x, y] = [random.int(400, 600), random.pick([0, 1000])];
  const otherY = y + random.pick([-side, side]);
  const otherX = x + random.pick([-side, side]);
  const isSwapped = random.chance(0.5);
  const at = (call: typeof add, a: number, b: number): Call =>
    isSwapped ? call(b, a) : call(a, b);
  const corner = (a: number, b: number): Call =>
    at(add, a + Math.floor(b / width), (b + width) % width);
  return [CREATE, corner(x, otherY), corner(otherX, y), corner(otherX, otherY), at(count, x, y)];
}

export default classSpec({
  entry: 'DetectSquares',
  otherEntries: ['CountSquares'],
  methods: { add: { params: { point } }, count: { params: { point }, returns: int() } },
  maxCalls: 3000,
  edges: {
    'no points': { input: [CREATE, count(0, 0)], output: [null, 0] },
    'copies of the query point make no square':
      '["DetectSquares","add","add","add","count"] [[],[[5,5]],[[5,5]],[[5,5]],[[5,5]]] => [null,null,null,null,0]',
    'a rectangle is not a square':
      '["DetectSquares","add","add","add","count"] [[],[[0,1]],[[2,0]],[[2,1]],[[0,0]]] => [null,null,null,null,0]',
    'a tilted square does not count':
      '["DetectSquares","add","add","add","count"] [[],[[0,1]],[[1,2]],[[2,1]],[[1,0]]] => [null,null,null,null,0]',
    'count does not store its point':
      '["DetectSquares","add","add","count","count"] [[],[[0,1]],[[1,1]],[[1,0]],[[0,0]]] => [null,null,null,0,0]',
    'the largest square, from each corner': {
      input: [
        CREATE,
        add(0, 0),
        add(0, 1000),
        add(1000, 0),
        add(1000, 1000),
        count(0, 0),
        count(0, 1000),
        count(1000, 0),
        count(1000, 1000),
      ],
      output: [null, null, null, null, null, 1, 1, 1, 1],
    },
    'copies multiply': {
      input: [
        CREATE,
        add(0, 1),
        add(0, 1),
        add(0, 1),
        add(1, 1),
        add(1, 1),
        add(1, 0),
        count(0, 0),
      ],
      output: [null, null, null, null, null, null, null, 6],
    },
    'two points whose digits join to the same text':
      '["DetectSquares","add","add","count"] [[],[[11,1]],[[11,11]],[[1,1]]] => [null,null,null,0]',
  },
  random(random) {
    if (random.chance(0.3)) return wrappedSquare(random);
    // Points on a small lattice make many squares.
    const side = random.pick([2, 2, 3, 3, 4]);
    const gap = random.pick([1, 1, 10, random.int(1, 333)]);
    const room = 1000 - (side - 1) * gap;
    const xs = range(side, random.value(0, room), gap);
    const ys = range(side, random.value(0, room), gap);
    const anywhere = (call: typeof add): Call => call(random.pick(xs), random.pick(ys));
    const calls = random.array(random.length(2 * side + 1, 60), () =>
      anywhere(random.chance(0.75) ? add : count),
    );
    return [CREATE, ...calls, anywhere(count)];
  },
  large: {
    'a full lattice': (random) => [
      CREATE,
      ...range(1600).map((i) => add(25 * (i % 40), 25 * Math.floor(i / 40))),
      ...random.array(1400, () => count(25 * random.int(0, 40), 25 * random.int(0, 40))),
    ],
    'a long row, column and diagonal': (random) => threeLines(500, 200, random),
    'almost a billion ways to make one square': () => [
      CREATE,
      ...range(999).flatMap(() => [add(0, 7), add(7, 0), add(7, 7)]),
      count(0, 0),
    ],
  },
  growth: {
    n: 'the number of calls',
    target: 'n^2',
    sizes: [16, 2048],
    input: (n, random) => threeLines(Math.ceil(n / 4), Math.ceil(n / 4), random),
  },
});
