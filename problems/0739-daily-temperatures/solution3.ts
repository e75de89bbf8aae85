/**
 * Work backwards. If a later day is not warmer than today, jump straight to that day's own first
 * warmer day, since the days between are no warmer.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = new Array<number>(temperatures.length).fill(0);
  for (let day = temperatures.length - 2; day >= 0; day--) {
    let later = day + 1;
    while (temperatures[later] <= temperatures[day] && waits[later] > 0) later += waits[later];
    if (temperatures[later] > temperatures[day]) waits[day] = later - day;
  }
  return waits;
}
