import { mistakes } from 'interview-kata/spec';

class KeepsOnlyTheLatest {
  private readonly latest = new Map<string, { timestamp: number; value: string }>();

  set(key: string, value: string, timestamp: number): void {
    this.latest.set(key, { timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const entry = this.latest.get(key);
    return entry && entry.timestamp <= timestamp ? entry.value : '';
  }
}

class SkipsTheExactTime {
  private readonly histories = new Map<string, { timestamp: number; value: string }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    return history.findLast((entry) => entry.timestamp < timestamp)?.value ?? '';
  }
}

class FallsBackToTheFirst {
  private readonly histories = new Map<string, { timestamp: number; value: string }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    let low = 0;
    let high = history.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (history[middle].timestamp <= timestamp) low = middle + 1;
      else high = middle;
    }
    return history[Math.max(0, low - 1)]?.value ?? '';
  }
}

class AssumesTheKeyExists {
  private readonly histories = new Map<string, { value: string; timestamp: number }[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)!.push({ value, timestamp });
  }

  get(key: string, timestamp: number): string {
    return this.histories.get(key)!.findLast((entry) => entry.timestamp <= timestamp)?.value ?? '';
  }
}

class NeedsTheExactTime {
  private readonly histories = new Map<string, Map<number, string>>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, new Map());
    this.histories.get(key)!.set(timestamp, value);
  }

  get(key: string, timestamp: number): string {
    return this.histories.get(key)?.get(timestamp) ?? '';
  }
}

export default mistakes([
  {
    flaw: 'keeps only the latest value of each key',
    verdict: 'wrong-answer',
    solution: KeepsOnlyTheLatest,
  },
  {
    flaw: 'ignores a value that was set at exactly the time asked for',
    verdict: 'wrong-answer',
    solution: SkipsTheExactTime,
  },
  {
    flaw: 'returns the first value of a key for a time before it was set',
    verdict: 'wrong-answer',
    solution: FallsBackToTheFirst,
  },
  {
    flaw: 'assumes that every key it is asked for has been set',
    verdict: 'runtime-error',
    solution: AssumesTheKeyExists,
  },
  {
    flaw: 'finds a value only if it was set at exactly the time asked for',
    verdict: 'wrong-answer',
    solution: NeedsTheExactTime,
  },
]);
