import { DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE } from '../../spec/shapes/scalars';

const CLASSES: [RegExp, string][] = [
  [
    /(?:upper|lower)(?:[- ]?case)? (?:and|or|and\/or) (?:upper|lower)[- ]?case(?: english)? letters?|大小写(?:英文)?字母/gi,
    LETTERS,
  ],
  [
    /(?:english )?lower[- ]?case(?: english)? (?:letters?|characters?)|(?:英文)?小写(?:英文)?字[母符]/gi,
    LOWERCASE,
  ],
  [
    /(?:english )?upper[- ]?case(?: english)? (?:letters?|characters?)|(?:英文)?大写(?:英文)?字[母符]/gi,
    UPPERCASE,
  ],
  [/english letters?|英文字母/gi, LETTERS],
  [/printable ascii characters?|可打印的? ?ascii ?字符/gi, PRINTABLE],
  [/digits?|数字/gi, DIGITS],
  [/spaces?|空格/gi, ' '],
];
const LITERAL = /'([^']+)'|"([^"]+)"/g;
const FILLER = /\b(?:only|and|or|either|an?|the|characters?)\b|[ ,、和或及者与]|字符/gi;
const NAMES_LITERALS = /\b(?:parentheses|(?:square )?brackets)\b|括号/gi;

/** The characters that "lowercase English letters and '.'" allows, if every word is understood. */
export function parseAlphabet(text: string): string | undefined {
  let alphabet = '';
  let rest = text.replace(LITERAL, (_, single, double) => {
    alphabet += single ?? double;
    return ' ';
  });
  // Quoted text of several letters is a word that is allowed, not a set of characters.
  if (/['"]\w{2}/.test(text) || /[^ -~]/.test(alphabet)) return undefined;
  if (alphabet) rest = rest.replace(NAMES_LITERALS, '');
  for (const [pattern, letters] of CLASSES) {
    rest = rest.replace(pattern, () => {
      alphabet += letters;
      return ' ';
    });
  }
  const isUnderstood = alphabet !== '' && rest.replace(FILLER, '') === '';
  return isUnderstood ? [...new Set(alphabet)].join('') : undefined;
}
