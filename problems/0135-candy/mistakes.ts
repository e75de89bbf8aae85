import { mistakes } from 'interview-kata/spec';

function overwritesThePeak(ratings: number[]): number {
  const sweets = new Array<number>(ratings.length).fill(1);
  for (let i = 1; i < ratings.length; i++) {
    if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
  }
  for (let i = ratings.length - 2; i >= 0; i--) {
    if (ratings[i] > ratings[i + 1]) sweets[i] = sweets[i + 1] + 1;
  }
  return sweets.reduce((sum, count) => sum + count);
}

function rewardsATie(ratings: number[]): number {
  const sweets = new Array<number>(ratings.length).fill(1);
  for (let i = 1; i < ratings.length; i++) {
    if (ratings[i] >= ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
  }
  for (let i = ratings.length - 2; i >= 0; i--) {
    if (ratings[i] > ratings[i + 1]) sweets[i] = Math.max(sweets[i], sweets[i + 1] + 1);
  }
  return sweets.reduce((sum, count) => sum + count);
}

function passesForwardsTwice(ratings: number[]): number {
  const sweets = new Array<number>(ratings.length).fill(1);
  for (let i = 1; i < ratings.length; i++) {
    if (ratings[i] > ratings[i - 1]) sweets[i] = sweets[i - 1] + 1;
  }
  for (let i = 0; i < ratings.length - 1; i++) {
    if (ratings[i] > ratings[i + 1]) sweets[i] = Math.max(sweets[i], sweets[i + 1] + 1);
  }
  return sweets.reduce((sum, count) => sum + count);
}

export default mistakes([
  {
    flaw: 'gives a peak only what its right side needs, although its left side may need more',
    verdict: 'wrong-answer',
    solution: overwritesThePeak,
  },
  {
    flaw: 'gives a child more than a left neighbour with the same rating',
    verdict: 'wrong-answer',
    solution: rewardsATie,
  },
  {
    flaw: 'does not carry an increase back along a long fall in the ratings',
    verdict: 'wrong-answer',
    solution: passesForwardsTwice,
  },
]);
