/**
 * Take the cars from front to back, and keep the arrival times of the fleets on an increasing
 * stack.
 *
 * Time O(n log n), space O(n).
 */
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, car) => ({ start, time: (target - start) / speed[car] }));
  cars.sort((a, b) => b.start - a.start);

  const arrivals: number[] = [];
  for (const { time } of cars) {
    // A car that would arrive no later than the fleet ahead catches up with it.
    if (arrivals.length === 0 || time > arrivals.at(-1)!) arrivals.push(time);
  }
  return arrivals.length;
}
