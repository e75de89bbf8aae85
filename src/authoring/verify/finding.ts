/** One thing that keeps a problem from being sound. */
export interface Finding {
  /** Inside the problem's folder. */
  file: string;
  /** What is wrong, and the fix. */
  message: string;
}

export function findingsIn(file: string, messages: (string | false | undefined)[]): Finding[] {
  return messages.flatMap((message) => (message ? [{ file, message }] : []));
}
