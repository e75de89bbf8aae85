import { verdictOn } from '../support/verdict';

const verdictOf = async (problem, source) => (await verdictOn(problem, source, 'js')).verdict;

describe("NeetCode's name for the entry", () => {
  const TRIE = `class Trie {
    words = new Set();
    prefixes = new Set();
    insert(word) {
      this.words.add(word);
      for (let end = 1; end <= word.length; end++) this.prefixes.add(word.slice(0, end));
    }
    search(word) { return this.words.has(word); }
    startsWith(prefix) { return this.prefixes.has(prefix); }
  }`;

  test('may be a method of Solution', async () => {
    const source = 'class Solution { hasDuplicate(a) { return new Set(a).size < a.length; } }';
    expect(await verdictOf(217, source)).toBe('accepted');
  });

  test('is a helper where the entry of our name calls it', async () => {
    const source = `function hasDuplicate(set, a) { return set.size < a.length; }
      var containsDuplicate = (a) => hasDuplicate(new Set(a), a);`;
    expect(await verdictOf(217, source)).toBe('accepted');
  });

  test('is what is judged where it uses a class of our name', async () => {
    const source = `${TRIE}
      class PrefixTree extends Trie { startsWith(prefix) { return this.search(prefix); } }`;
    expect(await verdictOf(208, source)).toBe('wrong-answer');
  });
});

describe('a meeting', () => {
  test.each([
    [
      'has a start and an end, which a copy keeps',
      `class Solution {
        canAttendMeetings(all) {
          const sorted = all.map((it) => ({ ...it })).sort((a, b) => a.start - b.start);
          let last = new Interval(0, 0);
          return sorted.every((next) => last.end <= next.start && (last = next));
        }
      }`,
    ],
    [
      "is a plain pair in LeetCode's form",
      `function canAttendMeetings(all) {
        if (all.some((pair) => Object.keys(pair).length !== 2)) throw new Error('not a pair');
        return all.sort((a, b) => a[0] - b[0]).every(([start], i) => !i || all[i - 1][1] <= start);
      }`,
    ],
  ])('%s', async (_, source) => {
    expect(await verdictOf(252, source)).toBe('accepted');
  });
});
