import { mistakes } from 'interview-kata/spec';

function prefersTheFirst(s1: string, s2: string, s3: string): boolean {
  let i = 0;
  let j = 0;
  for (const letter of s3) {
    if (s1[i] === letter) i++;
    else if (s2[j] === letter) j++;
    else return false;
  }
  return i === s1.length && j === s2.length;
}

function skipsTheLengthCheck(s1: string, s2: string, s3: string): boolean {
  const fits = new Array<boolean>(s2.length + 1).fill(false);
  fits[0] = true;
  for (let i = 0; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      if (i + j === 0) continue;
      const letter = s3[i + j - 1];
      const fromFirst = i > 0 && fits[j] && s1[i - 1] === letter;
      const fromSecond = j > 0 && fits[j - 1] && s2[j - 1] === letter;
      fits[j] = fromFirst || fromSecond;
    }
  }
  return fits[s2.length];
}

function checksEachAlone(s1: string, s2: string, s3: string): boolean {
  function isSubsequence(text: string): boolean {
    let matched = 0;
    for (const letter of s3) if (text[matched] === letter) matched++;
    return matched === text.length;
  }
  return s1.length + s2.length === s3.length && isSubsequence(s1) && isSubsequence(s2);
}

function prefersTheSecond(s1: string, s2: string, s3: string): boolean {
  function fitsFrom(i: number, j: number): boolean {
    if (i + j === s3.length) return true;
    if (s2[j] === s3[i + j]) return fitsFrom(i, j + 1);
    return s1[i] === s3[i + j] && fitsFrom(i + 1, j);
  }
  return s1.length + s2.length === s3.length && fitsFrom(0, 0);
}

export default mistakes([
  {
    flaw: 'takes a letter from s1 whenever it can, and never goes back',
    verdict: 'wrong-answer',
    solution: prefersTheFirst,
  },
  {
    flaw: 'does not check that the lengths add up',
    verdict: 'wrong-answer',
    solution: skipsTheLengthCheck,
  },
  {
    flaw: 'checks that each string is a subsequence of s3, so both may use the same letter',
    verdict: 'wrong-answer',
    solution: checksEachAlone,
  },
  {
    flaw: 'lets only the choice of s2 count when both strings have the next letter',
    verdict: 'wrong-answer',
    solution: prefersTheSecond,
  },
]);
