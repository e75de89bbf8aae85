import { mistakes } from 'interview-kata/spec';

function hoursAt(piles: number[], speed: number): number {
  return piles.reduce((hours, pile) => hours + Math.ceil(pile / speed), 0);
}

function startsAtTheSmallestPile(piles: number[], h: number): number {
  let low = Math.min(...piles);
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    const hours = hoursAt(piles, speed);
    if (hours <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function stopsAtAnExactFit(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    const hours = hoursAt(piles, speed);
    if (hours === h) return speed;
    if (hours < h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function sharesAnHour(piles: number[], h: number): number {
  return Math.ceil(piles.reduce((sum, pile) => sum + pile) / h);
}

function addsAnHourToEveryPile(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    let hours = 0;
    for (const pile of piles) hours += Math.floor(pile / speed) + 1;
    if (hours <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function triesOnlyPileSizes(piles: number[], h: number): number {
  return piles.toSorted((a, b) => a - b).find((speed) => hoursAt(piles, speed) <= h)!;
}

function rejectsAnExactFit(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    const hours = hoursAt(piles, speed);
    if (hours < h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function skipsTheLastCandidate(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((a, b) => Math.max(a, b));
  let slowest = high;
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    const hours = hoursAt(piles, speed);
    if (hours <= h) {
      slowest = speed;
      high = speed - 1;
    } else {
      low = speed + 1;
    }
  }
  return slowest;
}

export default mistakes([
  {
    flaw: 'never tries a speed below the smallest pile',
    verdict: 'wrong-answer',
    solution: startsAtTheSmallestPile,
  },
  {
    flaw: 'returns a speed that takes exactly h hours, although a lower one may do so too',
    verdict: 'wrong-answer',
    solution: stopsAtAnExactFit,
  },
  {
    flaw: 'divides all the bananas by h, as if one hour could be shared between piles',
    verdict: 'wrong-answer',
    solution: sharesAnHour,
  },
  {
    flaw: 'counts an extra hour for a pile that the speed divides exactly',
    verdict: 'wrong-answer',
    solution: addsAnHourToEveryPile,
  },
  {
    flaw: 'tries only speeds that are the size of some pile',
    verdict: 'wrong-answer',
    solution: triesOnlyPileSizes,
  },
  {
    flaw: 'treats a speed that takes exactly h hours as too slow',
    verdict: 'wrong-answer',
    solution: rejectsAnExactFit,
  },
  {
    flaw: 'stops when one speed is left, without trying it',
    verdict: 'wrong-answer',
    solution: skipsTheLastCandidate,
  },
]);
