import { anyOrder, array, range, spec, string } from 'interview-kata/spec';

const EMAIL = /^[\w+-]+(\.[\w+-]+)*@[a-z\d-]+(\.[a-z\d-]+)+$/i;

function emailOf(index: number): string {
  return `u${index}@m.co`;
}

function hasOneNamePerEmail(accounts: string[][]): boolean {
  const names = new Map(
    accounts.flatMap(([name, ...emails]) => emails.map((email) => [email, name] as const)),
  );
  return accounts.every(([name, ...emails]) => emails.every((email) => names.get(email) === name));
}

/** One person, whose accounts each share one address with the next. */
function chain(count: number, emails: number): string[][] {
  return range(count).map((account) => [
    'Ann',
    ...range(emails, account * (emails - 1)).map(emailOf),
  ]);
}

export default spec({
  entry: 'accountsMerge',
  params: {
    accounts: array(array(string({ length: [1, 30] }), { length: [2, 10] }), { length: [1, 1000] }),
  },
  returns: array(array(string())),
  check: anyOrder(),
  rules: {
    'a name holds only English letters': ({ accounts }) =>
      accounts.every(([name]) => /^[a-z]+$/i.test(name)),
    'every address is valid': ({ accounts }) =>
      accounts.every(([, ...emails]) => emails.every((email) => EMAIL.test(email))),
    'accounts that share an address have the same name': ({ accounts }) =>
      hasOneNamePerEmail(accounts),
  },
  edges: {
    'an account lists an address twice': 'accounts = [["A","a@m.co","a@m.co"]] => [["A","a@m.co"]]',
    'a later account joins two earlier ones':
      'accounts = [["A","a@m.co"],["A","b@m.co"],["A","b@m.co","a@m.co"]] => [["A","a@m.co","b@m.co"]]',
    'the name stays in front, and uppercase sorts first':
      'accounts = [["zoe","a@m.co","B@m.co"]] => [["zoe","B@m.co","a@m.co"]]',
    'addresses that differ in case are different':
      'accounts = [["A","a@m.co"],["A","A@m.co"]] => [["A","a@m.co"],["A","A@m.co"]]',
    'addresses that differ only after the @':
      'accounts = [["A","a@n.co","a@m.com","a@m.co"],["A","a@o.co"]] => [["A","a@m.co","a@m.com","a@n.co"],["A","a@o.co"]]',
    'a dot or a plus makes a different address':
      'accounts = [["A","ab@m.co"],["A","a.b@m.co","ab+c@m.co"]] => [["A","ab@m.co"],["A","a.b@m.co","ab+c@m.co"]]',
    'every object has a key with this name':
      'accounts = [["constructor","thirty.characters.long@mail.co"]] => [["constructor","thirty.characters.long@mail.co"]]',
  },
  random(random) {
    const count = random.length(1, 14);
    const endings = ['', '0', '1', '10', '2', '_a', 'a', 'A', 'Z', '.c', 'x', 'z'].slice(
      0,
      random.int(3, 12),
    );
    const names = ['Ann', 'Bo', 'zoe'].slice(0, random.int(1, 3));
    const domains = ['m.co', 'a.co', 'm.com', 'M.co', 'm-a.co'].slice(0, random.pick([1, 1, 2, 5]));
    const accounts = random.array(count, () => {
      const name = random.pick(names);
      return [
        name,
        ...random.array(
          random.int(1, 3),
          () => `${name}${random.pick(endings)}@${random.pick(domains)}`,
        ),
      ];
    });
    return { accounts };
  },
  large: {
    'one long chain, shuffled': (random) => ({ accounts: random.shuffle(chain(1000, 9)) }),
    'one long chain, in order': () => ({ accounts: chain(1000, 2) }),
    'one name and nothing shared': () => ({
      accounts: range(1000).map((account) => ['Ann', ...range(5, account * 5).map(emailOf)]),
    }),
    'every account shares one address': () => ({
      accounts: range(1000, 1).map((account) => ['Ann', emailOf(account), emailOf(0)]),
    }),
  },
  growth: {
    n: 'accounts.length',
    target: 'n log n',
    input: (n, random) => ({ accounts: random.shuffle(chain(n, 3)) }),
    sizes: [16, 16_384],
  },
});
