/**
 * Join the accounts that share an address, and then group the n addresses by root.
 *
 * Time O(n log n), space O(n).
 */
export function accountsMerge(accounts: string[][]): string[][] {
  const parent = [...accounts.keys()];
  function find(account: number): number {
    if (parent[account] !== account) parent[account] = find(parent[account]);
    return parent[account];
  }

  const owners = new Map<string, number>();
  for (const [account, [, ...emails]] of accounts.entries()) {
    for (const email of emails) {
      const owner = owners.get(email);
      if (owner === undefined) owners.set(email, account);
      else parent[find(account)] = find(owner);
    }
  }

  const groups = new Map<number, string[]>();
  for (const [email, owner] of owners) {
    const root = find(owner);
    if (!groups.has(root)) groups.set(root, []);
    groups.get(root)!.push(email);
  }
  return [...groups].map(([root, emails]) => [accounts[root][0], ...emails.sort()]);
}
