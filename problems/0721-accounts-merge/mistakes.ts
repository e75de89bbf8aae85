import { mistakes } from 'interview-kata/spec';

function mergesByName(accounts: string[][]): string[][] {
  const byName = new Map<string, Set<string>>();
  for (const [name, ...emails] of accounts) {
    const known = byName.get(name) ?? new Set<string>();
    for (const email of emails) known.add(email);
    byName.set(name, known);
  }
  return [...byName].map(([name, emails]) => [name, ...[...emails].sort()]);
}

function joinsOneGroup(accounts: string[][]): string[][] {
  const people: { name: string; known: Set<string> }[] = [];
  for (const [name, ...emails] of accounts) {
    const person = people.find(({ known }) => emails.some((email) => known.has(email)));
    if (person) for (const email of emails) person.known.add(email);
    else people.push({ name, known: new Set(emails) });
  }
  return people.map(({ name, known }) => [name, ...[...known].sort()]);
}

function mergeGroups(accounts: string[][]): string[][] {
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
  return [...groups].map(([root, emails]) => [accounts[root][0], ...emails]);
}

function sortsByLocale(accounts: string[][]): string[][] {
  return mergeGroups(accounts).map(([name, ...emails]) => [
    name,
    ...emails.sort((a, b) => a.localeCompare(b, 'en')),
  ]);
}

function zeroIsNoOwner(accounts: string[][]): string[][] {
  const parent = [...accounts.keys()];
  function find(account: number): number {
    if (parent[account] !== account) parent[account] = find(parent[account]);
    return parent[account];
  }

  const owners = new Map<string, number>();
  for (const [account, [, ...emails]] of accounts.entries()) {
    for (const email of emails) {
      const owner = owners.get(email);
      if (!owner) owners.set(email, account);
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

function groupsByParent(accounts: string[][]): string[][] {
  const parent = [...accounts.keys()];
  const size = parent.map(() => 1);
  function find(account: number): number {
    if (parent[account] !== account) parent[account] = find(parent[account]);
    return parent[account];
  }

  const owners = new Map<string, number>();
  for (const [account, [, ...emails]] of accounts.entries()) {
    for (const email of emails) {
      if (!owners.has(email)) owners.set(email, account);
      let [large, small] = [find(owners.get(email)!), find(account)];
      if (large === small) continue;
      if (size[large] < size[small]) [large, small] = [small, large];
      parent[small] = large;
      size[large] += size[small];
    }
  }

  const groups = new Map<number, string[]>();
  for (const [email, owner] of owners) {
    const group = parent[owner];
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(email);
  }
  return [...groups].map(([group, emails]) => [accounts[group][0], ...emails.sort()]);
}

export default mistakes([
  {
    flaw: 'merges all the accounts that have the same name',
    verdict: 'wrong-answer',
    solution: mergesByName,
  },
  {
    flaw: 'adds an account to the first group that it matches, and never joins two groups',
    verdict: 'wrong-answer',
    solution: joinsOneGroup,
  },
  {
    flaw: 'sorts the addresses as a dictionary does, and not by character codes',
    verdict: 'wrong-answer',
    solution: sortsByLocale,
  },
  {
    flaw: 'treats account 0 as no account, so nothing merges with it',
    verdict: 'wrong-answer',
    solution: zeroIsNoOwner,
  },
  {
    flaw: "leaves each person's addresses unsorted",
    verdict: 'wrong-answer',
    solution: mergeGroups,
  },
  {
    flaw: 'groups the accounts by their direct parent, which is not always the root, and so splits a person',
    verdict: 'wrong-answer',
    solution: groupsByParent,
  },
]);
