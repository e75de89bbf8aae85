import { mistakes } from 'interview-kata/spec';

function neverClosesTheCircle(gas: number[], cost: number[]): number {
  let tank = 0;
  let start = 0;
  for (let station = 0; station < gas.length; station++) {
    const gain = gas[station] - cost[station];
    tank += gain;
    if (tank < 0) {
      start = station + 1;
      tank = 0;
    }
  }
  return start < gas.length ? start : -1;
}

function needsFuelToSpare(gas: number[], cost: number[]): number {
  let total = 0;
  let tank = 0;
  let start = 0;
  for (let station = 0; station < gas.length; station++) {
    const gain = gas[station] - cost[station];
    total += gain;
    tank += gain;
    if (tank < 0) {
      start = station + 1;
      tank = 0;
    }
  }
  return total > 0 ? start : -1;
}

function startsAtTheGreatestGain(gas: number[], cost: number[]): number {
  const gains = gas.map((fuel, i) => fuel - cost[i]);
  if (gains.reduce((sum, gain) => sum + gain) < 0) return -1;
  return gains.indexOf(gains.reduce((a, b) => Math.max(a, b)));
}

function startsAtTheFirstGain(gas: number[], cost: number[]): number {
  const gains = gas.map((fuel, station) => fuel - cost[station]);
  if (gains.reduce((sum, gain) => sum + gain, 0) < 0) return -1;
  const start = gains.findIndex((gain) => gain > 0);
  return Math.max(0, start);
}

function keepsTheShortfall(gas: number[], cost: number[]): number {
  let tank = 0;
  let start = 0;
  for (let station = 0; station < gas.length; station++) {
    const gain = gas[station] - cost[station];
    tank += gain;
    if (gain < 0 && tank < 0) start = station + 1;
  }
  return tank >= 0 ? start : -1;
}

export default mistakes([
  {
    flaw: 'checks the drive to the end of the array, but not the rest of the circle',
    verdict: 'wrong-answer',
    solution: neverClosesTheCircle,
  },
  {
    flaw: 'rejects a circle that uses exactly all the fuel',
    verdict: 'wrong-answer',
    solution: needsFuelToSpare,
  },
  {
    flaw: 'starts at the station with the greatest gain, although the fuel may run out later',
    verdict: 'wrong-answer',
    solution: startsAtTheGreatestGain,
  },
  {
    flaw: 'starts at the first station where it gains fuel, although the fuel may run out later',
    verdict: 'wrong-answer',
    solution: startsAtTheFirstGain,
  },
  {
    flaw: 'carries the fuel that was missing after one start over to the next start',
    verdict: 'wrong-answer',
    solution: keepsTheShortfall,
  },
]);
