import type { DrillCard } from '../../../app/deck';
import type { CardAnswer, CardFront, CardOutcome } from '../../../app/drill';
import type { Kata } from '../../../app/kata';
import { bigO } from '../../../report/growth';
import { CARD_PROMPTS, costPrompt, outcomeText, recallText } from '../../../report/practice';
import { indent, styleFor } from '../../../report/style';
import { trialLines } from '../../../report/verdict';
import { UserError } from '../../../support/errors';
import { clip, plural } from '../../../support/words';
import { print, printJson, type Prompt, withQuestions } from '../output';
import { printMarkdown } from '../views';

/** The learner has left. The card stays unanswered. */
class Stopped extends Error {}

type Insist = (question: string) => Promise<string>;

export async function drill(kata: Kata, { json }: { json?: boolean }): Promise<void> {
  const cards = await kata.drill();
  if (json) return printJson(cards);
  if (cards.length > 0) await withQuestions((ask) => goThrough(kata, cards, ask));
  const { length } = await kata.drill();
  print(
    length > 0
      ? `\nToday has ${plural(length, 'card')} left: node kata drill`
      : 'No card is left for today. For a problem: npm start',
  );
}

async function goThrough(kata: Kata, cards: DrillCard[], ask: Prompt): Promise<void> {
  const { colors } = styleFor(process.stdout);
  const insist: Insist = async (question) => {
    const answer = await ask(question);
    if (answer === undefined || answer === 'q') throw new Stopped();
    return answer;
  };
  try {
    for (const [index, card] of cards.entries()) {
      if (index > 0 && cards[index - 1].kind !== 'recall')
        await insist('Press Enter for the next card. ');
      const front = await kata.card(card);
      print(colors.cyan(`\nCard ${index + 1} of ${cards.length} · ${card.kind} · q stops\n`));
      printMarkdown(front.statement);
      if (front.kind === 'break-it') printMarkdown(`\`\`\`\`typescript\n${front.code}\n\`\`\`\``);
      print(colors.bold(CARD_PROMPTS[front.kind]));
      await answer(kata, front, insist);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
}

/** Asks until the card is done. An input that cannot be read costs nothing. */
async function answer(kata: Kata, front: CardFront, ask: Insist): Promise<void> {
  for (let outcome: CardOutcome | undefined; !outcome || outcome.kind === 'unbroken';) {
    const given = await readAnswer(front, ask);
    try {
      outcome = await kata.answerCard(front, given);
    } catch (error) {
      if (given.input === undefined || !(error instanceof UserError)) throw error;
      print(error.message);
      continue;
    }
    print('');
    if ('trial' in outcome && outcome.trial) {
      const problem = kata.problem(String(front.problem));
      const lines = trialLines(problem, outcome.trial, kata.root, styleFor(process.stdout));
      print(`${indent(lines).join('\n')}\n`);
    }
    printMarkdown(outcomeText(outcome));
  }
}

async function readAnswer(front: CardFront, ask: Insist): Promise<CardAnswer> {
  if (front.kind === 'break-it') {
    print(`An input looks like ${clip(front.example, 60)}. Press Enter alone to give up.`);
    return { input: (await ask('> ')) || undefined };
  }
  if (front.kind === 'recall') {
    await ask('Then press Enter. ');
    print('');
    printMarkdown(recallText(front.back));
    print('How well did you remember it?');
    return { grade: await choose(front.grades, String, ask) };
  }
  const { name } = await choose(front.patterns, ({ title }) => title, ask);
  if (!front.cost) return { pattern: name };
  print(`\n${costPrompt(front.cost.n)}`);
  return { pattern: name, cost: await choose(front.cost.choices, bigO, ask) };
}

/** By its number or by its name. */
async function choose<T>(
  choices: readonly T[],
  nameOf: (it: T) => string,
  ask: Insist,
): Promise<T> {
  print(choices.map((it, index) => `  ${index + 1}  ${nameOf(it)}`).join('\n'));
  for (;;) {
    const typed = (await ask(`Type 1 to ${choices.length}: `)).toLowerCase();
    const chosen =
      choices[Number(typed) - 1] ?? choices.find((it) => nameOf(it).toLowerCase() === typed);
    if (chosen !== undefined) return chosen;
  }
}
