import { array, int, nthWord, range, spec, string } from 'interview-kata/spec';

const BASES = 'ACGT';
const gene = string({ length: [8, 8], alphabet: BASES });

/** The gene that starts with `text` and is filled up with A. */
function padded(text: string): string {
  return text.padEnd(8, 'A');
}

function inputOf(
  start: string,
  end: string,
  bank: string[],
): { startGene: string; endGene: string; bank: string[] } {
  return { startGene: padded(start), endGene: padded(end), bank: bank.map(padded) };
}

export default spec({
  entry: 'minMutation',
  params: { startGene: gene, endGene: gene, bank: array(gene, { length: [0, 10] }) },
  returns: int(),
  edges: {
    'an empty bank': { input: inputOf('A', 'C', []), output: -1 },
    'nothing to change': { input: inputOf('A', 'A', ['A']), output: 0 },
    'nothing to change, and an empty bank': { input: inputOf('A', 'A', []), output: 0 },
    'the end is not in the bank': { input: inputOf('AA', 'CC', ['CA']), output: -1 },
    'the step between is missing': { input: inputOf('AA', 'CC', ['CC']), output: -1 },
    'the bank forces a longer route': { input: inputOf('AA', 'CC', ['CC', 'GC', 'GA']), output: 3 },
  },
  random(random) {
    const genes = [random.string(8, BASES)];
    const places = random.shuffle(range(8)).slice(0, random.int(2, 5));
    for (let count = random.int(1, 10); count > 0; count--) {
      const letters = [...(random.chance(0.8) ? genes[genes.length - 1] : random.pick(genes))];
      const place = random.pick(places);
      letters[place] = random.pick(BASES.replace(letters[place], ''));
      genes.push(letters.join(''));
    }
    const bank = random.shuffle([...new Set(genes.slice(1))]).slice(random.pick([0, 0, 1]));
    return { startGene: genes[0], endGene: genes[genes.length - 1], bank };
  },
  large: {
    'the longest route': () =>
      inputOf(
        '',
        'GGCCCCCC',
        [...range(8, 1).map((count) => 'C'.repeat(count)), 'GCCCCCCC', 'GGCCCCCC'].reverse(),
      ),
  },
  growth: {
    n: 'bank.length',
    target: 'n',
    expected: 'n^2',
    input(n) {
      const bank = range(n).map((index) => nthWord(index, 8, BASES));
      return { startGene: bank[0], endGene: bank[n - 1], bank };
    },
    sizes: [16, 4096],
  },
});
