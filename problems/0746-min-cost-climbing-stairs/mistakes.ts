import { mistakes } from 'interview-kata/spec';

function stopsOnTheLastStep(cost: number[]): number {
  let twoBelow = 0;
  let oneBelow = 0;
  for (let place = 2; place < cost.length; place++) {
    const here = Math.min(oneBelow + cost[place - 1], twoBelow + cost[place - 2]);
    twoBelow = oneBelow;
    oneBelow = here;
  }
  return oneBelow;
}

function startsOnStepZero(cost: number[]): number {
  let twoBelow = 0;
  let oneBelow = cost[0];
  for (let place = 2; place <= cost.length; place++) {
    const here = Math.min(oneBelow + cost[place - 1], twoBelow + cost[place - 2]);
    twoBelow = oneBelow;
    oneBelow = here;
  }
  return oneBelow;
}

function greedyFromTheTop(cost: number[]): number {
  let total = 0;
  let place = cost.length;
  while (place > 1) {
    place -= cost[place - 1] < cost[place - 2] ? 1 : 2;
    total += cost[place];
  }
  return total;
}

function greedyFromTheBottom(cost: number[]): number {
  let total = 0;
  let step = -1;
  while (step + 2 < cost.length) {
    step += cost[step + 1] < cost[step + 2] ? 1 : 2;
    total += cost[step];
  }
  return total;
}

function paysOnlyAtTheEnd(cost: number[]): number {
  const toTop = [...cost];
  for (let step = cost.length - 3; step >= 0; step--) {
    toTop[step] = Math.min(toTop[step + 1], toTop[step + 2]);
  }
  return Math.min(toTop[0], toTop[1]);
}

export default mistakes([
  {
    flaw: 'treats the last step as the top, so it stops one place too early',
    verdict: 'wrong-answer',
    solution: stopsOnTheLastStep,
  },
  {
    flaw: 'always begins on step 0',
    verdict: 'wrong-answer',
    solution: startsOnStepZero,
  },
  {
    flaw: 'walks down from the top and always takes the cheaper of the next two steps',
    verdict: 'wrong-answer',
    solution: greedyFromTheTop,
  },
  {
    flaw: 'always takes the cheaper of the next two steps, though that can lead to dearer ones',
    verdict: 'wrong-answer',
    solution: greedyFromTheBottom,
  },
  {
    flaw: 'pays only for the last step that it stands on, and not for the steps before it',
    verdict: 'wrong-answer',
    solution: paysOnlyAtTheEnd,
  },
]);
