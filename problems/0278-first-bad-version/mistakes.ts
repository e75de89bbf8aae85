import { mistakes } from 'interview-kata/spec';

type IsBad = (version: number) => boolean;

const scans = (isBadVersion: IsBad) => (): number => {
  let version = 1;
  while (!isBadVersion(version)) version++;
  return version;
};

const overflows =
  (isBadVersion: IsBad) =>
  (n: number): number => {
    let low = 1;
    let high = n;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBadVersion(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };

const discardsTheMiddle =
  (isBadVersion: IsBad) =>
  (n: number): number => {
    let low = 1;
    let high = n;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (isBadVersion(middle)) high = middle - 1;
      else low = middle + 1;
    }
    return low;
  };

const returnsTheLastProbe =
  (isBadVersion: IsBad) =>
  (n: number): number => {
    let low = 1;
    let high = n;
    let middle = 1;
    while (low <= high) {
      middle = Math.floor((low + high) / 2);
      if (isBadVersion(middle)) high = middle - 1;
      else low = middle + 1;
    }
    return middle;
  };

export default mistakes([
  {
    flaw: 'needs too many calls when the first bad version is large, as a scan from version 1 does',
    verdict: 'wrong-answer',
    solution: scans,
  },
  {
    flaw: 'can loop without end when low + high passes 2^31 - 1, where >> and | give a negative middle',
    verdict: 'wrong-answer',
    solution: overflows,
  },
  {
    flaw: 'drops a bad middle version from the range, although it may be the first bad one',
    verdict: 'wrong-answer',
    solution: discardsTheMiddle,
  },
  {
    flaw: 'returns the last version that it asked about, even when that version is good',
    verdict: 'wrong-answer',
    solution: returnsTheLastProbe,
  },
]);
