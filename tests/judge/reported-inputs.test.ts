// Wrong code that passes every case, and that other judges have been reported to accept.
import { SHRUNK, verdictOn } from '../support/verdict';

test.each([
  [
    'a prefix table that falls back only once',
    28,
    `function strStr(text, word) {
      const border = [0];
      for (let i = 1, k = 0; i < word.length; i++) {
        if (k > 0 && word[i] !== word[k]) k = border[k - 1];
        if (word[i] === word[k]) k++;
        border[i] = k;
      }
      for (let i = 0, k = 0; i < text.length; i++) {
        while (k > 0 && text[i] !== word[k]) k = border[k - 1];
        if (text[i] === word[k] && ++k === word.length) return i - k + 1;
      }
      return -1;
    }`,
  ],
  [
    'a common character that means "not mapped"',
    205,
    `function isIsomorphic(s, t) {
      const to = Array(128).fill('0');
      const from = new Map();
      return [...s].every((letter, i) => {
        const code = s.charCodeAt(i);
        if (to[code] !== '0' && to[code] !== t[i]) return false;
        if ((from.get(t[i]) ?? letter) !== letter) return false;
        to[code] = t[i];
        return from.set(t[i], letter);
      });
    }`,
  ],
  [
    'a shortcut for a count that passes the length',
    219,
    `const containsNearbyDuplicate = (nums, k) => {
      const at = new Map();
      return k > nums.length || nums.some((x, i) => i - (at.get(x) ?? -Infinity) <= k || !at.set(x, i));
    };`,
  ],
  [
    'a marker that a difference can equal',
    121,
    `function maxProfit(prices) {
      let [low, best] = [Infinity, 7919];
      for (const price of prices) {
        low = Math.min(low, price);
        if (best === 7919 || price - low > best) best = price - low;
      }
      return best;
    }`,
  ],
  [
    'a rolling hash that is trusted',
    28,
    `function strStr(text, word) {
      const hashOf = (s) => [...s].reduce((h, c) => (h * 911 + c.charCodeAt(0)) % 998244353, 0);
      const [wanted, n] = [hashOf(word), word.length];
      if (n > 20) return text.indexOf(word);
      for (let i = 0; i + n <= text.length; i++) if (hashOf(text.slice(i, i + n)) === wanted) return i;
      return -1;
    }`,
  ],
])('%s is rejected', async (_, problem, source) => {
  expect((await verdictOn(problem, source, 'js')).verdict).toBe('wrong-answer');
});

describe('the input that is shown', () => {
  const judged = (problem, source) => verdictOn(problem, source, 'js', SHRUNK);

  test('has distinct values where they fail too', async () => {
    const { failure } = await judged(
      206,
      `function reverseList(head) {
        if (head?.next?.next?.next?.next?.next?.next) return head.next;
        let reversed = null;
        while (head) [head.next, reversed, head] = [reversed, head, head.next];
        return reversed;
      }`,
    );
    expect(failure.input).toBe('head = [1,2,3,4,5,6,7]');
  });

  test('has no control characters where letters fail too', async () => {
    const { failure } = await judged(
      3,
      `function lengthOfLongestSubstring(s) {
        if (s.length > 12) return -1;
        let best = 0;
        for (let start = 0; start < s.length; start++) {
          const seen = new Set();
          for (const letter of s.slice(start)) if (seen.size === seen.add(letter).size) break;
          best = Math.max(best, seen.size);
        }
        return best;
      }`,
    );
    expect(failure.input).toBe('s = "abcdefghijklm"');
  });
});
