import type { Kata } from '../../../app/kata';
import { printable } from '../../../report/style';
import { problemOrLatest } from '../arguments';
import { print } from '../output';

export async function note(kata: Kata, query: string | undefined, words: string[]): Promise<void> {
  const problem = await problemOrLatest(kata, query, 'note');
  if (words.length > 0) {
    const file = await kata.addNote(problem, words.join(' '));
    return print(`Added to your notes on ${problem.heading}, in ${kata.show(file)}`);
  }
  const { file, text } = kata.notes(problem);
  print(
    text === ''
      ? `You have no notes on ${problem.heading}. Add a line: node kata note ${problem.number} "…"`
      : `${problem.heading} · ${kata.show(file)}\n\n${printable(text)}`,
  );
}
