import { array, char, int, repeated, spec, UPPERCASE } from 'interview-kata/spec';

export default spec({
  entry: 'leastInterval',
  params: { tasks: array(char(UPPERCASE), { length: [1, 1e4] }), n: int(0, 100) },
  returns: int(),
  edges: {
    'no waiting after the last task': 'tasks = ["Z"], n = 100 => 1',
    'no gap is needed': { input: { tasks: [...'AAA'], n: 0 }, output: 3 },
    'only one letter': { input: { tasks: [...'AAA'], n: 2 }, output: 7 },
    'the most frequent letter is not the first': 'tasks = ["A","B","C","Z","Z","Z"], n = 2 => 7',
    'more letters than the gaps can hold': { input: { tasks: [...'AABBCCDD'], n: 1 }, output: 8 },
    'a count of 10 is above a count of 9': {
      input: { tasks: [...'A'.repeat(9), ...'B'.repeat(10)], n: 2 },
      output: 28,
    },
    'all 26 letters tie, and idle units are needed': {
      input: { tasks: [...UPPERCASE.repeat(2)], n: 26 },
      output: 53,
    },
  },
  random(random) {
    const kinds = random.chance(0.2) ? random.int(24, 26) : random.length(1, 8);
    const letters = random.shuffle([...UPPERCASE]).slice(0, kinds);
    const most = random.length(1, 12);
    const tieChance = random.pick([0.3, 0.3, 1]);
    const tasks = letters.flatMap((letter) =>
      repeated(random.chance(tieChance) ? most : random.int(1, most), letter),
    );
    const n = random.pick([random.int(0, kinds + 1), kinds + random.int(-1, 1)]);
    return { tasks: random.shuffle(tasks), n };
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
