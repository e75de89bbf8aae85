import { mistakes } from 'interview-kata/spec';

function halvesMatch(x: number): boolean {
  let back = 0;
  for (; x > back; x = Math.floor(x / 10)) back = back * 10 + (x % 10);
  return x === back || x === Math.floor(back / 10);
}

function ignoresTheSign(x: number): boolean {
  let reversed = 0;
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    reversed = reversed * 10 + (rest % 10);
  }
  return reversed === x;
}

function allowsAFinalZero(x: number): boolean {
  return x >= 0 && halvesMatch(x);
}

function rejectsZero(x: number): boolean {
  return x >= 0 && x % 10 !== 0 && halvesMatch(x);
}

function losesInnerZeros(x: number): boolean {
  if (x < 0) return false;
  while (x >= 10) {
    const unit = 10 ** (String(x).length - 1);
    if (Math.floor(x / unit) !== x % 10) return false;
    x = Math.floor((x % unit) / 10);
  }
  return true;
}

export default mistakes([
  {
    flaw: 'ignores the minus sign',
    verdict: 'wrong-answer',
    solution: ignoresTheSign,
  },
  {
    flaw: 'accepts some numbers that end in 0, such as 10',
    verdict: 'wrong-answer',
    solution: allowsAFinalZero,
  },
  {
    flaw: 'rejects every number that ends in 0, even 0 itself',
    verdict: 'wrong-answer',
    solution: rejectsZero,
  },
  {
    flaw: 'loses the zeros at the front of what is left after it removes the first and last digits',
    verdict: 'wrong-answer',
    solution: losesInnerZeros,
  },
]);
