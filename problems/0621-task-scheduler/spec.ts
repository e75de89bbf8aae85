import { array, char, int, repeated, spec, UPPERCASE } from 'interview-kata/spec';

export default spec({
  entry: 'leastInterval',
  params: { tasks: array(char(UPPERCASE), { length: [1, 1e4] }), n: int(0, 100) },
  returns: int(),
  edges: {
    'no waiting after the last task': { input: { tasks: ['Z'], n: 100 }, output: 1 },
    'no gap is needed': { input: { tasks: [...'AAA'], n: 0 }, output: 3 },
    'only one letter': { input: { tasks: [...'AAA'], n: 2 }, output: 7 },
    'the most frequent letter is not the first': {
      input: { tasks: [...'ABCZZZ'], n: 2 },
      output: 7,
    },
    'more letters than the gaps can hold': { input: { tasks: [...'AABBCCDD'], n: 1 }, output: 8 },
    'a count of 10 is above a count of 9': {
      input: { tasks: [...'A'.repeat(9), ...'B'.repeat(10)], n: 2 },
      output: 28,
    },
  },
  random(random) {
    const letters = random.shuffle([...UPPERCASE]).slice(0, random.length(1, 8));
    const most = random.length(1, 12);
    const tasks = letters.flatMap((letter) =>
      repeated(random.chance(0.3) ? most : random.int(1, most), letter),
    );
    return { tasks: random.shuffle(tasks), n: random.int(0, letters.length + 1) };
  },
  large: {
    'one letter and the longest gap': () => ({ tasks: repeated(1e4, 'A'), n: 100 }),
    'every letter and a long gap': (random) => ({
      tasks: [...random.string(1e4, UPPERCASE)],
      n: 30,
    }),
    'no idle unit is needed': (random) => ({ tasks: [...random.string(1e4, UPPERCASE)], n: 5 }),
  },
  growth: {
    n: 'tasks.length',
    target: 'n',
    input: (n, random) => ({ tasks: [...random.string(n, UPPERCASE)], n: 10 }),
  },
});
