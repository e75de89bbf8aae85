/** A wrong solution that people really write. */
export interface Mistake {
  /** Completes "Your answers match a solution that …", with no full stop. */
  flaw: string;
  verdict: 'wrong-answer' | 'runtime-error' | 'time-limit' | 'memory-limit';
  /** The function or class; for a round trip, an object that holds both functions by name. */
  solution: object;
}

export function mistakes(list: Mistake[]): Mistake[] {
  return list;
}
