import { mistakes } from 'interview-kata/spec';

/** Each pair of neighbouring words' differences, as two letters in order. */
function differences(words: string[]): string[][] {
  return words
    .slice(1)
    .map((second, index) =>
      [...words[index]].flatMap((letter, at) =>
        at < second.length && letter !== second[at] ? [letter + second[at]] : [],
      ),
    );
}

function firstDifferences(words: string[]): string[] {
  return differences(words).flatMap((clues) => clues.slice(0, 1));
}

function hasLatePrefix(words: string[]): boolean {
  return words
    .slice(1)
    .some((word, index) => words[index] !== word && words[index].startsWith(word));
}

/** Takes free letters for as long as there are any. */
function takeFree(letters: Set<string>, clues: string[]): string {
  let taken = '';
  const isFree = (letter: string): boolean =>
    !taken.includes(letter) && clues.every(([a, b]) => b !== letter || taken.includes(a));
  for (let round = 0; round < letters.size; round++) taken += [...letters].find(isFree) ?? '';
  return taken;
}

function orderOf(letters: Set<string>, clues: string[]): string {
  const order = takeFree(letters, clues);
  return order.length === letters.size ? order : '';
}

function ignoresPrefixes(words: string[]): string {
  return orderOf(new Set(words.join('')), firstDifferences(words));
}

function usesEveryDifference(words: string[]): string {
  return hasLatePrefix(words) ? '' : orderOf(new Set(words.join('')), differences(words).flat());
}

function onlyLettersInClues(words: string[]): string {
  const clues = firstDifferences(words);
  return hasLatePrefix(words) ? '' : orderOf(new Set(clues.join('')), clues);
}

function returnsPartialOrder(words: string[]): string {
  return hasLatePrefix(words) ? '' : takeFree(new Set(words.join('')), firstDifferences(words));
}

export default mistakes([
  {
    flaw: 'does not notice a word that is listed before its own prefix',
    verdict: 'wrong-answer',
    solution: ignoresPrefixes,
  },
  {
    flaw: 'goes on comparing two words after their first difference',
    verdict: 'wrong-answer',
    solution: usesEveryDifference,
  },
  {
    flaw: 'leaves out the letters that no comparison says anything about',
    verdict: 'wrong-answer',
    solution: onlyLettersInClues,
  },
  {
    flaw: 'returns the letters that it could place, even when a cycle stops it from placing the rest',
    verdict: 'wrong-answer',
    solution: returnsPartialOrder,
  },
]);
