import { mistakes } from 'interview-kata/spec';

function followsOnlyTheFirstLetter(s: string): number[] {
  const lengths: number[] = [];
  for (let start = 0; start < s.length;) {
    const end = s.lastIndexOf(s[start]);
    lengths.push(end - start + 1);
    start = end + 1;
  }
  return lengths;
}

function extendsOnlyOnce(s: string): number[] {
  const lengths: number[] = [];
  for (let start = 0; start < s.length;) {
    const inside = [...s.slice(start, s.lastIndexOf(s[start]) + 1)];
    const end = Math.max(...inside.map((letter) => s.lastIndexOf(letter)));
    lengths.push(end - start + 1);
    start = end + 1;
  }
  return lengths;
}

function cutsAtEveryLastPlace(s: string): number[] {
  const lengths: number[] = [];
  let start = 0;
  for (let index = 0; index < s.length; index++) {
    if (index === s.lastIndexOf(s[index])) {
      lengths.push(index - start + 1);
      start = index + 1;
    }
  }
  return lengths;
}

export default mistakes([
  {
    flaw: "ends a part at its first letter's last place, ignoring the letters inside",
    verdict: 'wrong-answer',
    solution: followsOnlyTheFirstLetter,
  },
  {
    flaw: 'extends a part once, but not again for the letters that this adds to the part',
    verdict: 'wrong-answer',
    solution: extendsOnlyOnce,
  },
  {
    flaw: 'cuts wherever the current letter appears for the last time, though an earlier letter may appear again',
    verdict: 'wrong-answer',
    solution: cutsAtEveryLastPlace,
  },
]);
