import { boolean, nestedBrackets, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'checkValidString',
  params: { s: string({ length: [1, 100], alphabet: '()*' }) },
  returns: boolean(),
  edges: {
    'a star alone is nothing': 's = "*" => true',
    'a bracket that never closes': 's = "(" => false',
    'the right counts in the wrong order': 's = ")(" => false',
    'a star cannot close a later bracket': 's = "*(" => false',
    'a star cannot open an earlier bracket': 's = ")*" => false',
    'one star cannot do two jobs': 's = "((*" => false',
    'stars play both parts': 's = "*)(*" => true',
  },
  // A balanced string with some stars, and perhaps one more character.
  random(random, draw) {
    if (random.chance(0.25)) return draw();
    const balanced = [...nestedBrackets(random.length(1, 10), ['()'], random)];
    const chars = balanced.map((it) => (random.chance(0.25) ? '*' : it));
    if (random.chance(0.7)) chars.splice(random.int(0, chars.length), 0, random.pick('(())*'));
    return { s: chars.join('') };
  },
  large: {
    'no choice of many stars works': () => ({ s: `${'*'.repeat(99)}(` }),
    'every star must open': () => ({ s: '*'.repeat(50) + ')'.repeat(50) }),
    'every star must close': () => ({ s: '('.repeat(50) + '*'.repeat(50) }),
    'one star too few': () => ({ s: '('.repeat(50) + '*'.repeat(49) }),
  },
  growth: { n: 's.length', target: 'n', input: (n) => ({ s: `${'*'.repeat(n - 1)}(` }) },
});
