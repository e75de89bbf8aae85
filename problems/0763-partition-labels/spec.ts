import { anagramOf, array, int, LOWERCASE, spec, string } from 'interview-kata/spec';

/** Each letter in one unbroken run, so that searching for a letter's end is slow. */
function runsOfLetters(length: number): { s: string } {
  return {
    s: Array.from({ length }, (_, index) => LOWERCASE[Math.floor((index * 26) / length)]).join(''),
  };
}

export default spec({
  entry: 'partitionLabels',
  params: { s: string({ length: [1, 500], alphabet: LOWERCASE }) },
  returns: array(int()),
  edges: {
    'one letter': 's = "z" => [1]',
    'every letter stands alone': 's = "cba" => [1,1,1]',
    'the first letter ends at index 0, which is falsy': 's = "abb" => [1,2]',
    'the last part is one letter': 's = "aab" => [2,1]',
    'an inner letter does not end the part': 's = "abbac" => [4,1]',
    'a chain of overlaps': 's = "abacbdcde" => [8,1]',
    'a late letter joins earlier parts': 's = "abcdb" => [1,4]',
    'a name that every object has': 's = "constructor" => [11]',
  },
  random(random) {
    // A window slides along the alphabet, and the places where it outruns its past are the cuts.
    const letters = anagramOf(LOWERCASE, random);
    const width = random.int(1, 4);
    let first = 0;
    const next = (): string => {
      if (random.chance(0.3)) first += random.int(1, width);
      return letters[(first + random.int(0, width - 1)) % letters.length];
    };
    return { s: random.array(random.length(1, 40) + random.int(0, 6), next).join('') };
  },
  large: {
    'twenty-six parts': () => runsOfLetters(500),
    'the last letter ties everything together': () => ({ s: `${runsOfLetters(499).s}a` }),
  },
  growth: { n: 's.length', target: 'n', input: runsOfLetters, sizes: [128, 131072] },
});
