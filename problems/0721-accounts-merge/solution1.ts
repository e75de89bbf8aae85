/**
 * Link each address to the first one of its account, and collect each component with DFS. There are
 * n addresses in all.
 *
 * Time O(n log n), space O(n).
 */
export function accountsMerge(accounts: string[][]): string[][] {
  const neighbours = new Map<string, string[]>();
  for (const [, ...emails] of accounts) {
    for (const email of emails) {
      if (!neighbours.has(email)) neighbours.set(email, []);
      neighbours.get(email)!.push(emails[0]);
      neighbours.get(emails[0])!.push(email);
    }
  }

  const seen = new Set<string>();
  function collect(email: string, found: string[]): void {
    if (seen.has(email)) return;
    seen.add(email);
    found.push(email);
    for (const next of neighbours.get(email)!) collect(next, found);
  }

  const people: string[][] = [];
  for (const [name, firstEmail] of accounts) {
    const found: string[] = [];
    collect(firstEmail, found);
    if (found.length > 0) people.push([name, ...found.sort()]);
  }
  return people;
}
