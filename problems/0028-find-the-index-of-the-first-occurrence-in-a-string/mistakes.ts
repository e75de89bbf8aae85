import { mistakes } from 'interview-kata/spec';

function skipsTheLastStart(haystack: string, needle: string): number {
  for (let start = 0; start < haystack.length - needle.length; start++) {
    if (haystack.startsWith(needle, start)) return start;
  }
  return -1;
}

function neverLooksBack(haystack: string, needle: string): number {
  let matched = 0;
  for (let index = 0; index < haystack.length; index++) {
    if (haystack[index] !== needle[matched]) matched = 0;
    if (haystack[index] === needle[matched]) matched++;
    if (matched === needle.length) return index - matched + 1;
  }
  return -1;
}

function triesOneStart(haystack: string, needle: string): number {
  const start = haystack.indexOf(needle[0]);
  return haystack.startsWith(needle, start) ? start : -1;
}

function keepsTheLastMatch(haystack: string, needle: string): number {
  let found = -1;
  for (let start = 0; start < haystack.length; start++) {
    if (haystack.startsWith(needle, start)) found = start;
  }
  return found;
}

export default mistakes([
  {
    flaw: 'misses a match that ends at the last letter of the haystack',
    verdict: 'wrong-answer',
    solution: skipsTheLastStart,
  },
  {
    flaw: 'misses a match that starts inside an earlier, failed match',
    verdict: 'wrong-answer',
    solution: neverLooksBack,
  },
  {
    flaw: "tries only the first place that has the needle's first letter",
    verdict: 'wrong-answer',
    solution: triesOneStart,
  },
  {
    flaw: 'returns the last match instead of the first',
    verdict: 'wrong-answer',
    solution: keepsTheLastMatch,
  },
]);
