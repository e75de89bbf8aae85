import { mistakes } from 'interview-kata/spec';

const OPENERS = '([{';
const CLOSERS = ')]}';

function countsEachKind(s: string): boolean {
  const open = [0, 0, 0];
  for (const bracket of s) {
    if (OPENERS.includes(bracket)) open[OPENERS.indexOf(bracket)]++;
    else if (--open[CLOSERS.indexOf(bracket)] < 0) return false;
  }
  return open.every((count) => count === 0);
}

function ignoresUnclosed(s: string): boolean {
  const owed: string[] = [];
  for (const bracket of s) {
    if (OPENERS.includes(bracket)) owed.push(CLOSERS[OPENERS.indexOf(bracket)]);
    else if (owed.pop() !== bracket) return false;
  }
  return true;
}

function ignoresStrayClosers(s: string): boolean {
  const owed: string[] = [];
  for (const bracket of s) {
    if (OPENERS.includes(bracket)) owed.push(CLOSERS[OPENERS.indexOf(bracket)]);
    else if (owed.length > 0 && owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
}

function pairsTheEnds(s: string): boolean {
  for (let left = 0, right = s.length - 1; left <= right; left++, right--) {
    if (CLOSERS[OPENERS.indexOf(s[left])] !== s[right]) return false;
  }
  return true;
}

function forbidsNesting(s: string): boolean {
  return /^(\(\)|\[\]|\{\})*$/.test(s);
}

function countsAndChecksNeighbours(s: string): boolean {
  return countsEachKind(s) && !/\([\]}]|\[[)}]|\{[)\]]/.test(s);
}

function comparesTotals(s: string): boolean {
  const countOf = (bracket: string): number => [...s].filter((it) => it === bracket).length;
  return [...OPENERS].every((opener, kind) => countOf(opener) === countOf(CLOSERS[kind]));
}

function ignoresKinds(s: string): boolean {
  let open = 0;
  for (const bracket of s) {
    open += OPENERS.includes(bracket) ? 1 : -1;
    if (open < 0) return false;
  }
  return open === 0;
}

export default mistakes([
  {
    flaw: 'counts each kind of bracket separately, and so lets pairs of different kinds cross',
    verdict: 'wrong-answer',
    solution: countsEachKind,
  },
  {
    flaw: 'never checks for brackets that are still open at the end',
    verdict: 'wrong-answer',
    solution: ignoresUnclosed,
  },
  {
    flaw: 'skips a closing bracket that arrives when nothing is open',
    verdict: 'wrong-answer',
    solution: ignoresStrayClosers,
  },
  {
    flaw: 'pairs the first bracket with the last and works inwards, which rejects "()[]"',
    verdict: 'wrong-answer',
    solution: pairsTheEnds,
  },
  {
    flaw: 'wants each bracket closed by the very next character, which rejects "([])"',
    verdict: 'wrong-answer',
    solution: forbidsNesting,
  },
  {
    flaw: 'catches crossed pairs only where an opening bracket stands right before a wrong closing one',
    verdict: 'wrong-answer',
    solution: countsAndChecksNeighbours,
  },
  {
    flaw: 'checks that each kind of bracket opens as often as it closes, but not in what order',
    verdict: 'wrong-answer',
    solution: comparesTotals,
  },
  {
    flaw: 'lets a closing bracket close an opening one of any kind',
    verdict: 'wrong-answer',
    solution: ignoresKinds,
  },
]);
