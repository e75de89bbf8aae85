import type { Random } from '../random';

/** The same characters in random order. */
export function anagramOf(text: string, random: Random): string {
  return random.shuffle([...text]).join('');
}

export function reversedText(text: string): string {
  return [...text].reverse().join('');
}
