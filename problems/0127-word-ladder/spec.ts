import { array, int, LOWERCASE, nthWord, range, spec, string } from 'interview-kata/spec';

const word = string({ length: [1, 10], alphabet: LOWERCASE });

/** The first `count` words of that length over the first `letters` letters, in order. */
function firstWords(count: number, length: number, letters: number): string[] {
  return range(count).map((index) => nthWord(index, length, LOWERCASE.slice(0, letters)));
}

/** Each word changes the next position in turn, so there are no shortcuts. */
function chain(count: number): string[] {
  return range(count).map((step) =>
    range(10)
      .map((i) => LOWERCASE[Math.floor((step + i) / 10)])
      .join(''),
  );
}

export default spec({
  entry: 'ladderLength',
  params: {
    beginWord: word,
    endWord: word,
    wordList: array(word, { length: [1, 5000], unique: true }),
  },
  returns: int(),
  rules: {
    'all the words are equally long': ({ beginWord, endWord, wordList }) =>
      [endWord, ...wordList].every((other) => other.length === beginWord.length),
    'beginWord and endWord differ': ({ beginWord, endWord }) => beginWord !== endWord,
  },
  edges: {
    'one step, to the last letter': 'beginWord = "a", endWord = "z", wordList = ["z"] => 2',
    'beginWord is in the list': 'beginWord = "a", endWord = "c", wordList = ["a","b","c"] => 2',
    'the step between is missing':
      'beginWord = "hot", endWord = "dog", wordList = ["hot","dog"] => 0',
    'the list forces a longer ladder':
      'beginWord = "aa", endWord = "bb", wordList = ["bb","cb","ca"] => 4',
    'positions matter': 'beginWord = "ab", endWord = "ca", wordList = ["ca"] => 0',
  },
  random(random) {
    const letters = random
      .shuffle([...LOWERCASE])
      .slice(0, random.int(2, 4))
      .join('');
    const words = [random.string(random.int(2, 5), letters)];
    for (let count = random.length(2, 30); count > 0; count--) {
      const next = [...words[words.length - 1]];
      const place = random.int(0, next.length - 1);
      next[place] = random.pick(letters.replace(next[place], ''));
      words.push(next.join(''));
    }
    const wordList = random.shuffle([...new Set(words)]).slice(random.int(0, 2));
    return { beginWord: words[0], endWord: words[words.length - 1], wordList };
  },
  large: {
    'countless ladders': (random) => ({
      beginWord: 'aaaa',
      endWord: 'ejjj',
      wordList: random.shuffle(firstWords(5000, 4, 10)),
    }),
    'the end is in the list but out of reach': () => ({
      beginWord: 'aaaaa',
      endWord: 'zzzzz',
      wordList: [...firstWords(2000, 5, 5), 'zzzzz'],
    }),
    'one long ladder, listed backwards': () => ({
      beginWord: 'a'.repeat(10),
      endWord: 'z'.repeat(10),
      wordList: chain(251).reverse(),
    }),
  },
  slowReferences: ['solution1'],
  growth: {
    n: 'wordList.length',
    target: 'n',
    input(n) {
      const wordList = firstWords(n, 7, 4);
      return { beginWord: wordList[0], endWord: wordList[n - 1], wordList };
    },
    sizes: [32, 4096],
  },
});
