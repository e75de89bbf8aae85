/**
 * Keep a history for each key, and scan it from the newest entry.
 *
 * Time O(1) for set and O(n) for get, space O(n).
 */
export class TimeMap {
  private readonly histories = new Map<string, { timestamp: number; value: string }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    return history.findLast((entry) => entry.timestamp <= timestamp)?.value ?? '';
  }
}
