import type { Random } from '../random';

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
