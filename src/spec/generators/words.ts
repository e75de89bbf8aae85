import type { Random } from '../random';
import { LOWERCASE } from '../shapes/scalars';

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
