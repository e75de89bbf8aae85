/**
 * Keep a monotonic stack of the days that are still waiting, with the coldest on top. Each new day
 * pops the days that are colder than it.
 *
 * Time O(n), space O(n).
 */
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = new Array<number>(temperatures.length).fill(0);
  const waiting: number[] = [];
  for (let day = 0; day < temperatures.length; day++) {
    while (waiting.length > 0 && temperatures[waiting.at(-1)!] < temperatures[day]) {
      const earlier = waiting.pop()!;
      waits[earlier] = day - earlier;
    }
    waiting.push(day);
  }
  return waits;
}
