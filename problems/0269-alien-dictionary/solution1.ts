/**
 * Each pair of neighbouring words says that one letter is before another. Write a letter out only
 * after writing, depth first, all those that must come before it.
 *
 * Time O(C) for C characters in all, space O(1) for an alphabet of 26.
 */
export function alienOrder(words: string[]): string {
  const earlier = new Map<string, Set<string>>();
  for (const word of words) {
    for (const letter of word) if (!earlier.has(letter)) earlier.set(letter, new Set());
  }

  for (let index = 1; index < words.length; index++) {
    const first = words[index - 1];
    const second = words[index];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return '';
    let at = 0;
    while (first[at] === second[at]) at++;
    earlier.get(second[at])!.add(first[at]);
  }

  const started = new Set<string>();
  const written = new Set<string>();
  function write(letter: string): boolean {
    if (written.has(letter)) return true;
    // A letter that is started but not written is on a cycle.
    if (started.has(letter)) return false;
    started.add(letter);
    for (const other of earlier.get(letter)!) if (!write(other)) return false;
    written.add(letter);
    return true;
  }

  return [...earlier.keys()].every(write) ? [...written].join('') : '';
}
