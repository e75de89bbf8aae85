import { mistakes } from 'interview-kata/spec';

function ignoresRepeats(s: string, t: string): string {
  if (t.length > s.length) return '';
  const wanted = new Set(t);
  const lastIndex = new Map<string, number>();
  let best = '';
  for (let end = 0; end < s.length; end++) {
    if (wanted.has(s[end])) lastIndex.set(s[end], end);
    if (lastIndex.size < wanted.size) continue;
    const start = Math.min(...lastIndex.values());
    if (best === '' || end - start + 1 < best.length) best = s.slice(start, end + 1);
  }
  return best;
}

function stopsAtTheFirstCover(s: string, t: string): string {
  const needed = new Int32Array(128);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  let missing = t.length;
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)]-- > 0) missing--;
    if (missing > 0) continue;
    while (needed[s.charCodeAt(start)] < 0) needed[s.charCodeAt(start++)]++;
    return s.slice(start, end + 1);
  }
  return '';
}

function countsSpareCopies(s: string, t: string): string {
  const wanted = new Set(t);
  let found = 0;
  let start = 0;
  let best = '';
  for (let end = 0; end < s.length; end++) {
    if (wanted.has(s[end])) found++;
    while (found === t.length) {
      if (best === '' || end - start + 1 < best.length) best = s.slice(start, end + 1);
      if (wanted.has(s[start++])) found--;
    }
  }
  return best;
}

function keepsTheLastCover(s: string, t: string): string {
  const needed = new Int32Array(128);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  let missing = t.length;
  let start = 0;
  let latest = '';
  for (let end = 0; end < s.length; end++) {
    if (needed[s.charCodeAt(end)]-- > 0) missing--;
    while (missing === 0) {
      latest = s.slice(start, end + 1);
      if (++needed[s.charCodeAt(start++)] > 0) missing++;
    }
  }
  return latest;
}

function countsLettersAgainstLength(s: string, t: string): string {
  const needed = new Int32Array(128);
  for (const letter of t) needed[letter.charCodeAt(0)]++;
  let covered = 0;
  let start = 0;
  let best = '';
  for (let end = 0; end < s.length; end++) {
    if (--needed[s.charCodeAt(end)] === 0) covered++;
    while (covered === t.length) {
      if (best === '' || end - start + 1 < best.length) best = s.slice(start, end + 1);
      if (needed[s.charCodeAt(start++)]++ === 0) covered--;
    }
  }
  return best;
}

export default mistakes([
  {
    flaw: 'asks for each letter of t once, however often t repeats it',
    verdict: 'wrong-answer',
    solution: ignoresRepeats,
  },
  {
    flaw: 'returns the first covering window that cannot shrink, though a later one may be shorter',
    verdict: 'wrong-answer',
    solution: stopsAtTheFirstCover,
  },
  {
    flaw: 'counts a spare copy of one letter of t in place of another that is still missing',
    verdict: 'wrong-answer',
    solution: countsSpareCopies,
  },
  {
    flaw: 'returns the last covering window that cannot shrink, though an earlier one may be shorter',
    verdict: 'wrong-answer',
    solution: keepsTheLastCover,
  },
  {
    flaw: 'never finds a covering window when t repeats a letter',
    verdict: 'wrong-answer',
    solution: countsLettersAgainstLength,
  },
]);
