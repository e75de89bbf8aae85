import { mistakes } from 'interview-kata/spec';

const VALUES = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
const SYMBOLS = ['M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I'];

function greedyWith(num: number, isKnown: (symbol: string) => boolean): string {
  let numeral = '';
  for (const [i, symbol] of SYMBOLS.entries()) {
    if (!isKnown(symbol)) continue;
    numeral += symbol.repeat(Math.floor(num / VALUES[i]));
    num %= VALUES[i];
  }
  return numeral;
}

function neverSubtracts(num: number): string {
  return greedyWith(num, (symbol) => symbol.length === 1);
}

function forgetsFourHundred(num: number): string {
  return greedyWith(num, (symbol) => symbol !== 'CD');
}

function usesEachSymbolOnce(num: number): string {
  let numeral = '';
  for (const [i, symbol] of SYMBOLS.entries()) {
    if (num < VALUES[i]) continue;
    numeral += symbol;
    num -= VALUES[i];
  }
  return numeral;
}

function startsWithTheSmallest(num: number): string {
  const symbolOf = Object.fromEntries(VALUES.map((value, i) => [value, SYMBOLS[i]]));
  let numeral = '';
  for (const [value, symbol] of Object.entries(symbolOf)) {
    numeral += symbol.repeat(Math.floor(num / Number(value)));
    num %= Number(value);
  }
  return numeral;
}

export default mistakes([
  {
    flaw: 'never writes a subtractive pair, so 4 becomes IIII',
    verdict: 'wrong-answer',
    solution: neverSubtracts,
  },
  {
    flaw: 'writes 400 as CCCC instead of CD',
    verdict: 'wrong-answer',
    solution: forgetsFourHundred,
  },
  {
    flaw: 'takes each symbol or pair at most once, even when it fits again',
    verdict: 'wrong-answer',
    solution: usesEachSymbolOnce,
  },
  {
    flaw: 'writes everything with I, as happens when a plain object lists its integer keys in ascending order',
    verdict: 'wrong-answer',
    solution: startsWithTheSmallest,
  },
]);
