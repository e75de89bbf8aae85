import { mistakes } from 'interview-kata/spec';

const bareSeparator = {
  encode: (strs: string[]): string => strs.join(','),
  decode: (s: string): string[] => s.split(','),
};

const oneDigitLength = {
  encode: (strs: string[]): string => strs.map((text) => `${text.length}#${text}`).join(''),
  decode(s: string): string[] {
    const strs: string[] = [];
    for (let header = 0; header < s.length;) {
      const end = header + 2 + Number(s[header]);
      strs.push(s.slice(header + 2, end));
      header = end;
    }
    return strs;
  },
};

const unescapedEscape = {
  encode: (strs: string[]): string => strs.map((text) => text.replaceAll(',', '\\,')).join(','),
  decode: (s: string): string[] => s.split(/(?<!\\),/).map((text) => text.replaceAll('\\,', ',')),
};

const dropsEmptyStrings = {
  encode: (strs: string[]): string => strs.map((text) => `${text}€`).join(''),
  decode: (s: string): string[] => s.split('€').filter(Boolean),
};

const oneLineEach = {
  encode: (strs: string[]): string => strs.map((text) => `${text}\n`).join(''),
  decode: (s: string): string[] => s.split('\n').slice(0, -1),
};

export default mistakes([
  {
    flaw: 'joins the strings with a separator that can also occur inside them',
    verdict: 'wrong-answer',
    solution: bareSeparator,
  },
  {
    flaw: 'reads only one digit of each length',
    verdict: 'wrong-answer',
    solution: oneDigitLength,
  },
  {
    flaw: 'escapes the separator but not the escape character itself',
    verdict: 'wrong-answer',
    solution: unescapedEscape,
  },
  { flaw: 'drops the empty strings', verdict: 'wrong-answer', solution: dropsEmptyStrings },
  {
    flaw: 'assumes that no string contains a line break',
    verdict: 'wrong-answer',
    solution: oneLineEach,
  },
]);
