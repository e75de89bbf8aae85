import { mistakes } from 'interview-kata/spec';

function countsAllPairs(s: string): number {
  let open = 0;
  let matched = 0;
  for (const bracket of s) {
    if (bracket === '(') {
      open++;
    } else if (open > 0) {
      open--;
      matched += 2;
    }
  }
  return matched;
}

function neverJoinsGroups(s: string): number {
  const open: number[] = [];
  let longest = 0;
  for (let index = 0; index < s.length; index++) {
    if (s[index] === '(') open.push(index);
    else if (open.length > 0) longest = Math.max(longest, index - open.pop()! + 1);
  }
  return longest;
}

function sweepsOneWay(s: string): number {
  let opened = 0;
  let closed = 0;
  let longest = 0;
  for (const bracket of s) {
    if (bracket === '(') opened++;
    else closed++;
    if (closed === opened) longest = Math.max(longest, opened + closed);
    else if (closed > opened) opened = closed = 0;
  }
  return longest;
}

export default mistakes([
  {
    flaw: 'counts every matched pair, even when unmatched brackets lie between them',
    verdict: 'wrong-answer',
    solution: countsAllPairs,
  },
  {
    flaw: 'measures each pair from its own opening bracket, and so never joins groups that are side by side',
    verdict: 'wrong-answer',
    solution: neverJoinsGroups,
  },
  {
    flaw: 'counts from the left only, and so misses runs after a bracket that never closes',
    verdict: 'wrong-answer',
    solution: sweepsOneWay,
  },
]);
