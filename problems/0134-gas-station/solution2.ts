/**
 * Greedy: when the fuel runs out, no station passed so far can be the start, so start again at the
 * next one.
 *
 * Time O(n), space O(1).
 */
export function canCompleteCircuit(gas: number[], cost: number[]): number {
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
  return total >= 0 ? start : -1;
}
