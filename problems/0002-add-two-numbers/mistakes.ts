import { mistakes } from 'interview-kata/spec';

type Head = ListNode | null;

function valuesOf(head: Head): number[] {
  const values: number[] = [];
  for (let node = head; node !== null; node = node.next) values.push(node.val);
  return values;
}

function listOf(values: number[]): Head {
  return values.reduceRight<Head>((next, value) => new ListNode(value, next), null);
}

function convertsToNumbers(l1: Head, l2: Head): Head {
  const numberOf = (head: Head): number => Number(valuesOf(head).reverse().join(''));
  return listOf([...BigInt(numberOf(l1) + numberOf(l2)).toString()].reverse().map(Number));
}

function dropsLastCarry(l1: Head, l2: Head): Head {
  const [a, b] = [valuesOf(l1), valuesOf(l2)];
  const sum: number[] = [];
  for (let i = 0, carry = 0; i < a.length || i < b.length; i++) {
    const column = (a[i] ?? 0) + (b[i] ?? 0) + carry;
    sum.push(column % 10);
    carry = Math.floor(column / 10);
  }
  return listOf(sum);
}

function assumesFirstIsLonger(l1: Head, l2: Head): Head {
  const [a, b] = [valuesOf(l1), valuesOf(l2)];
  const sum: number[] = [];
  for (let i = 0, carry = 0; i < a.length || carry > 0; i++) {
    const column = (a[i] ?? 0) + (b[i] ?? 0) + carry;
    sum.push(column % 10);
    carry = Math.floor(column / 10);
  }
  return listOf(sum);
}

function carryIgnoresCarry(l1: Head, l2: Head): Head {
  const [a, b] = [valuesOf(l1), valuesOf(l2)];
  const sum: number[] = [];
  for (let i = 0, carry = 0; i < a.length || i < b.length || carry > 0; i++) {
    const digits = (a[i] ?? 0) + (b[i] ?? 0);
    sum.push((digits + carry) % 10);
    carry = Math.floor(digits / 10);
  }
  return listOf(sum);
}

function startsAtTheHighestPlace(l1: Head, l2: Head): Head {
  const sum = BigInt(valuesOf(l1).join('')) + BigInt(valuesOf(l2).join(''));
  return listOf([...String(sum)].map(Number));
}

export default mistakes([
  {
    flaw: 'converts the lists to numbers, which lose digits above 2^53',
    verdict: 'wrong-answer',
    solution: convertsToNumbers,
  },
  {
    flaw: 'drops the carry out of the last column',
    verdict: 'wrong-answer',
    solution: dropsLastCarry,
  },
  {
    flaw: 'stops when l1 and the carry are used up, though l2 may have more digits',
    verdict: 'wrong-answer',
    solution: assumesFirstIsLonger,
  },
  {
    flaw: 'works out the next carry from the two digits alone, without the incoming carry',
    verdict: 'wrong-answer',
    solution: carryIgnoresCarry,
  },
  {
    flaw: 'reads and writes the digits with the highest place first, though the lists start with the ones',
    verdict: 'wrong-answer',
    solution: startsAtTheHighestPlace,
  },
]);
