/**
 * From each day, look ahead until a warmer one comes.
 *
 * Time O(n²), space O(1) besides the answer.
 */
export function dailyTemperatures(temperatures: number[]): number[] {
  return temperatures.map((temperature, day) => {
    for (let later = day + 1; later < temperatures.length; later++) {
      if (temperatures[later] > temperature) return later - day;
    }
    return 0;
  });
}
