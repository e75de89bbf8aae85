import { mistakes } from 'interview-kata/spec';

function acceptsATie(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  for (const [day, temperature] of temperatures.entries()) {
    while (waiting.length > 0 && temperatures[waiting.at(-1)!] <= temperature) {
      const earlier = waiting.pop()!;
      waits[earlier] = day - earlier;
    }
    waiting.push(day);
  }
  return waits;
}

function popsOnlyOnce(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  for (const [day, temperature] of temperatures.entries()) {
    if (waiting.length > 0 && temperatures[waiting.at(-1)!] < temperature) {
      const earlier = waiting.pop()!;
      waits[earlier] = day - earlier;
    }
    waiting.push(day);
  }
  return waits;
}

function zeroIsFalsy(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0);
  const waiting: number[] = [];
  for (const [day, temperature] of temperatures.entries()) {
    while (waiting.at(-1) && temperatures[waiting.at(-1)!] < temperature) {
      const earlier = waiting.pop()!;
      waits[earlier] = day - earlier;
    }
    waiting.push(day);
  }
  return waits;
}

function returnsTheDay(temperatures: number[]): number[] {
  const answer = new Array<number>(temperatures.length).fill(0);
  const waiting: number[] = [];
  for (const [day, temperature] of temperatures.entries()) {
    while (waiting.length > 0 && temperatures[waiting.at(-1)!] < temperature) {
      answer[waiting.pop()!] = day;
    }
    waiting.push(day);
  }
  return answer;
}

export default mistakes([
  { flaw: 'lets an equally warm day end a wait', verdict: 'wrong-answer', solution: acceptsATie },
  { flaw: 'lets each day end at most one wait', verdict: 'wrong-answer', solution: popsOnlyOnce },
  {
    flaw: 'checks whether the top index is truthy, and so never ends the wait of day 0',
    verdict: 'wrong-answer',
    solution: zeroIsFalsy,
  },
  {
    flaw: 'gives the index of the warmer day, instead of the number of days until it',
    verdict: 'wrong-answer',
    solution: returnsTheDay,
  },
]);
