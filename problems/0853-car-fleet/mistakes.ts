import { mistakes } from 'interview-kata/spec';

function splitsATie(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, car) => ({ start, time: (target - start) / speed[car] }));
  cars.sort((a, b) => b.start - a.start);

  const arrivals: number[] = [];
  for (const { time } of cars) {
    if (arrivals.length === 0 || time >= arrivals.at(-1)!) arrivals.push(time);
  }
  return arrivals.length;
}

function roundsTheTimes(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, car) => ({
    start,
    time: Math.ceil((target - start) / speed[car]),
  }));
  cars.sort((a, b) => b.start - a.start);

  const arrivals: number[] = [];
  for (const { time } of cars) {
    if (arrivals.length === 0 || time > arrivals.at(-1)!) arrivals.push(time);
  }
  return arrivals.length;
}

function comparesNeighbours(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, car) => ({ start, time: (target - start) / speed[car] }));
  cars.sort((a, b) => b.start - a.start);
  return cars.filter(({ time }, i) => i === 0 || time > cars[i - 1].time).length;
}

function letsCarsPass(target: number, position: number[], speed: number[]): number {
  return new Set(position.map((start, car) => (target - start) / speed[car])).size;
}

function keepsTheGivenOrder(target: number, position: number[], speed: number[]): number {
  let fleets = 0;
  let latest = 0;
  for (const [car, start] of position.entries()) {
    const time = (target - start) / speed[car];
    if (time > latest) fleets++;
    latest = Math.max(latest, time);
  }
  return fleets;
}

export default mistakes([
  {
    flaw: 'counts two fleets when a car catches up exactly at the target',
    verdict: 'wrong-answer',
    solution: splitsATie,
  },
  {
    flaw: 'rounds the arrival times up to whole numbers',
    verdict: 'wrong-answer',
    solution: roundsTheTimes,
  },
  {
    flaw: 'compares a car only with the next car, although that one may be held up too',
    verdict: 'wrong-answer',
    solution: comparesNeighbours,
  },
  {
    flaw: 'joins only cars that would arrive at the same time, as if a faster car could pass a slower one',
    verdict: 'wrong-answer',
    solution: letsCarsPass,
  },
  {
    flaw: 'goes through the cars in the order given, which need not be their order on the road',
    verdict: 'wrong-answer',
    solution: keepsTheGivenOrder,
  },
]);
