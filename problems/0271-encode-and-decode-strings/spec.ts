import {
  array,
  characters,
  passedAs,
  range,
  repeated,
  roundTripSpec,
  string,
} from 'interview-kata/spec';

const BYTES = characters(0, 255);

/** Text that formats tend to give a meaning to. */
const MARKUP = [...'#,;:|/\\"\' \n\0ÿ012a', '1#', '10#', '0#', '2:', '\\,', '/:', '$&', '%2C'];

function survives(...strs: string[]): { input: { dummy_input: string[] }; output: string[] } {
  return { input: { dummy_input: strs }, output: strs };
}

export default roundTripSpec({
  encode: 'encode',
  decode: { entry: 'decode', param: 's' },
  params: {
    dummy_input: passedAs(
      'strs',
      array(string({ length: [0, 200], alphabet: BYTES }), { length: [1, 200] }),
    ),
  },
  edges: {
    'empty strings first, between and last': survives('', 'a', '', '', 'b', ''),
    'nothing but empty strings': survives('', '', ''),
    'common separators in the text': survives('a,b', '#', 'c d', '|;:'),
    'text that looks like a length prefix': survives('2#ab', '12', '0#', '3:abc'),
    'lengths of two and three digits': survives('a'.repeat(9), 'b'.repeat(10), 'c'.repeat(100)),
    'an escape character ends a string': survives('a\\', ',b', '\\\\', '/', '#'),
    'white space at the ends': survives(' a ', '\n', '\r\n\t'),
    'a character takes two bytes in UTF-8': survives('é', 'ÿa'),
    'words that JavaScript knows': survives('constructor', 'null', 'undefined', '0', 'constructor'),
    'no character is free to be a separator': survives(BYTES.slice(0, 128), BYTES.slice(128)),
  },
  random(random, draw) {
    if (random.chance(0.3)) return draw();
    const pieces = random.array(random.int(1, 5), () => random.pick(MARKUP));
    const text = (): string =>
      random.array(random.length(0, 12), () => random.pick(pieces)).join('');
    return { dummy_input: random.array(random.length(1, 10), text) };
  },
  large: {
    'the most and the longest strings': (random) => ({
      dummy_input: random.array(200, () => random.string(200, BYTES)),
    }),
    'every length': (random) => ({
      dummy_input: range(200).map((length) => random.string(length, '0123456789#')),
    }),
    'runs of each punctuation mark': () => ({
      dummy_input: [...characters(0, 127)]
        .filter((it) => !/[a-z\d]/i.test(it))
        .map((it) => `a${it.repeat(20)}b`),
    }),
    'the most empty strings': () => ({ dummy_input: repeated(200, '') }),
  },
  growth: {
    n: 'strs.length',
    target: 'n',
    sizes: [16, 16_384],
    input: (n, random) => ({ dummy_input: random.array(n, () => random.string(10, BYTES)) }),
  },
  restrictions: {
    forbids: { 'no ready-made serialiser': ['JSON.stringify', 'JSON.parse', 'eval'] },
  },
});
