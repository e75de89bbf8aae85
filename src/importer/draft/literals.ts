import {
  DIGITS,
  INT32_MAX,
  INT32_MIN,
  LETTERS,
  LOWERCASE,
  PRINTABLE,
  UPPERCASE,
} from '../../spec/shapes/scalars';

const ALPHABETS = Object.entries({ PRINTABLE, LETTERS, LOWERCASE, UPPERCASE, DIGITS });

/** The only way that a page's text gets into code, so that it is always data. */
export function literal(value: unknown): string {
  return JSON.stringify(value);
}

/** A bound as a person would write it: `1e5`, or `INT32_MAX`. */
export function boundCode(bound: number): string {
  if (bound === INT32_MIN) return 'INT32_MIN';
  if (bound === INT32_MAX) return 'INT32_MAX';
  return String(bound).replace(
    /^(-?\d*[1-9])(0{4,})$/,
    (_, head, zeros) => `${head}e${zeros.length}`,
  );
}

export function alphabetCode(alphabet: string): string {
  const terms: string[] = [];
  let rest = [...alphabet];
  for (const [name, letters] of ALPHABETS) {
    if (![...letters].every((letter) => rest.includes(letter))) continue;
    terms.push(name);
    rest = rest.filter((letter) => !letters.includes(letter));
  }
  return [...terms, ...(rest.length > 0 ? [literal(rest.join(''))] : [])].join(' + ');
}
