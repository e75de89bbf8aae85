/**
 * A car leads a fleet if, driving alone, it would arrive later than every car ahead of it.
 *
 * Time O(n²), space O(n).
 */
export function carFleet(target: number, position: number[], speed: number[]): number {
  const times = position.map((start, car) => (target - start) / speed[car]);
  let fleets = 0;
  for (let car = 0; car < times.length; car++) {
    const isHeldUp = times.some(
      (time, other) => position[other] > position[car] && time >= times[car],
    );
    if (!isHeldUp) fleets++;
  }
  return fleets;
}
