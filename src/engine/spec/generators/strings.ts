import type { Random } from '../random';
import { LOWERCASE } from '../shapes/scalars';
import { range } from './arrays';

/** The same characters in random order. */
export function anagramOf(text: string, random: Random): string {
  return random.shuffle([...text]).join('');
}

export function reversedText(text: string): string {
  return [...text].reverse().join('');
}

export function isPalindrome(text: string): boolean {
  return text === reversedText(text);
}

/** The word at `index`, from 0, among all the words of that length in the alphabet's order. */
export function nthWord(index: number, length: number, alphabet = LOWERCASE): string {
  const letterAt = (place: number): string =>
    alphabet[Math.floor(index / alphabet.length ** place) % alphabet.length];
  return range(length).reverse().map(letterAt).join('');
}

/** A palindrome of that length, over the case's few letters. */
export function palindromeOf(length: number, alphabet: string, random: Random): string {
  const half = random.word(Math.floor(length / 2), alphabet);
  return half + random.word(length % 2, alphabet) + reversedText(half);
}

/** A copy after `count` random edits, each of which inserts, deletes or replaces one character. */
export function withEdits(text: string, count: number, alphabet: string, random: Random): string {
  const letters = [...text];
  for (let edit = 0; edit < count; edit++) {
    const kind = letters.length === 0 ? 'insert' : random.pick(['insert', 'delete', 'replace']);
    const letter = random.pick(alphabet);
    if (kind === 'insert') letters.splice(random.int(0, letters.length), 0, letter);
    else if (kind === 'delete') letters.splice(random.int(0, letters.length - 1), 1);
    else letters[random.int(0, letters.length - 1)] = letter;
  }
  return letters.join('');
}

/** A few palindromes in a row, some spoilt by one edit, so that ties and near misses are common. */
export function nearPalindromes(alphabet: string, random: Random): string {
  const piece = (): string => {
    const palindrome = palindromeOf(random.length(1, 20), alphabet, random);
    return withEdits(palindrome, random.chance(0.3) ? 1 : 0, alphabet, random);
  };
  return random.array(random.int(1, 3), piece).join('');
}

/**
 * A lowercase string that is easily confused with `word`, which must not be empty: the word itself,
 * its beginning, its end, or the word with one letter added or changed.
 */
export function relativeOf(word: string, maxLength: number, random: Random): string {
  const cut = random.int(0, word.length - 1);
  const letter = random.word(1, LOWERCASE);
  const prefix = word.slice(0, cut + 1);
  const changed = word.slice(0, cut) + letter + word.slice(cut + 1);
  return random
    .pick([word, word, word, prefix, prefix, word.slice(cut), word + letter, changed, changed])
    .slice(0, maxLength);
}

/** A well-nested string of `count` pairs, each of them one of `kinds`, such as `'()'`. */
export function nestedBrackets(count: number, kinds: readonly string[], random: Random): string {
  const closers: string[] = [];
  let text = '';
  let unopened = count;
  while (text.length < 2 * count) {
    if (unopened > 0 && (closers.length === 0 || random.chance(0.5))) {
      const [opener, closer] = random.pick(kinds);
      text += opener;
      closers.push(closer);
      unopened--;
    } else {
      text += closers.pop();
    }
  }
  return text;
}
