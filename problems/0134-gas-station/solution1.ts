/**
 * Drive from each station in turn, until the fuel runs out or the circle is complete.
 *
 * Time O(n²), space O(1).
 */
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  const n = gas.length;
  for (let start = 0; start < n; start++) {
    let tank = 0;
    for (let step = 0; step < n && tank >= 0; step++) {
      const station = (start + step) % n;
      tank += gas[station] - cost[station];
    }
    if (tank >= 0) return start;
  }
  return -1;
}
