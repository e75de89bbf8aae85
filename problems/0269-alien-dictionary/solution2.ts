/**
 * Each pair of neighbouring words says that one letter is before another. Kahn's algorithm keeps
 * taking a letter that has no incoming edge left. If some are never taken, there is a cycle.
 *
 * Time O(C) for C characters in all, space O(1) for an alphabet of 26.
 */
export function alienOrder(words: string[]): string {
  const later = new Map<string, Set<string>>();
  for (const word of words) {
    for (const letter of word) if (!later.has(letter)) later.set(letter, new Set());
  }

  for (let index = 1; index < words.length; index++) {
    const first = words[index - 1];
    const second = words[index];
    if (second.startsWith(first)) continue;
    if (first.startsWith(second)) return '';
    let at = 0;
    while (first[at] === second[at]) at++;
    later.get(first[at])!.add(second[at]);
  }

  const waitsFor = new Map<string, number>();
  for (const letters of later.values()) {
    for (const letter of letters) waitsFor.set(letter, (waitsFor.get(letter) ?? 0) + 1);
  }

  const alphabet = [...later.keys()].filter((letter) => !waitsFor.has(letter));
  for (const letter of alphabet) {
    for (const next of later.get(letter)!) {
      waitsFor.set(next, waitsFor.get(next)! - 1);
      if (waitsFor.get(next) === 0) alphabet.push(next);
    }
  }
  return alphabet.length === later.size ? alphabet.join('') : '';
}
