/**
 * Keep a history for each key. It arrives sorted by time, so get can use binary search.
 *
 * Time O(1) for set and O(log n) for get, space O(n).
 */
export class TimeMap {
  private readonly histories = new Map<string, { timestamp: number; value: string }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    // Find the first entry that is too new. The answer is the one before it.
    let low = 0;
    let high = history.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (history[middle].timestamp <= timestamp) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? '' : history[low - 1].value;
  }
}
