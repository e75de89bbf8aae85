import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ReplyTo, call, refresh, useAnswer } from './api';
import { Code, Markdown } from './markdown';
import { Action, Form, Pending, Scroller, Title } from './parts';
import { NextButton } from './problem-list';
import { Trial } from './results';

export function Drill(): JSX.Element {
  const { data, error } = useAnswer('drill', {});
  if (!data) return <Pending error={error} />;
  if (data.card) return <Card key={data.card.kind + data.card.problem} {...data} />;
  return (
    <div class="empty">
      <Title text="No card is left for today" />
      <p>Cards come from the problems that you solve, and from the patterns that you have met.</p>
      <NextButton label="Go to a problem" />
    </div>
  );
}

function Card(props: Extract<ReplyTo<'drill'>, { left: number }>): JSX.Element {
  const { card, left, prompt, back, costPrompt, costs } = props;
  const { kind, problem } = card;
  const [outcome, setOutcome] = useState<ReplyTo<'answerCard'>>();
  const [isTurned, setTurned] = useState(false);
  const answer = (given: Record<string, string>): Promise<void> =>
    call('answerCard', { ...given, kind, problem }).then(setOutcome);
  const controls = (
    <Form work={answer}>
      {kind === 'recall' && !isTurned && (
        <button type="button" class="primary" ref={focus} onClick={() => setTurned(true)}>
          Show the answer
        </button>
      )}
      {kind === 'recall' && isTurned && (
        <div class="fields">
          How well did you remember it?
          {card.grades.map((grade) => (
            <button name="grade" value={grade} ref={grade === 'good' ? focus : null}>
              {grade}
            </button>
          ))}
        </div>
      )}
      {kind === 'pattern' && [
        <Choices label="pattern" choices={card.patterns} />,
        costs && [<h2>{costPrompt}</h2>, <Choices label="cost" choices={costs} />],
        <button class="primary">Check</button>,
      ]}
      {kind === 'break-it' && (
        <div class="fields">
          <input
            name="input"
            aria-label="An input that breaks it"
            placeholder={card.example}
            spellcheck={false}
            required
          />
          <button class="primary">Run it</button>
          <Action work={() => answer({})}>Give up</Action>
        </div>
      )}
    </Form>
  );
  return (
    <Scroller name={`card:${kind}:${problem}`} class="page">
      <Title text="Drill">
        <small class="dim">{left === 1 ? 'the last card' : `${left} cards left`}</small>
      </Title>
      <div class="columns even">
        <section class="card padded" aria-label="The problem">
          <Markdown text={card.statement} />
        </section>
        <section class="card padded quiz" aria-label="The question">
          <h2>{prompt}</h2>
          {kind === 'break-it' && <Code text={card.code} />}
          {isTurned && <Markdown text={back} />}
          {!outcome?.isDone && controls}
          <div role="status">
            {outcome && <Markdown text={outcome.text} />}
            {outcome?.trial && <Trial trial={outcome.trial} />}
          </div>
          {outcome?.isDone && (
            <button class="primary" ref={focus} onClick={refresh}>
              Continue
            </button>
          )}
        </section>
      </div>
    </Scroller>
  );
}

/** The button that was pressed has gone, so the keyboard moves on to this one. */
function focus(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

function Choices(props: {
  label: string;
  choices: { name: string; title: string }[];
}): JSX.Element {
  return (
    <div class="choices" role="radiogroup" aria-label={props.label}>
      {props.choices.map(({ name, title }) => (
        <label class="button">
          <input type="radio" name={props.label} value={name} required /> {title}
        </label>
      ))}
    </div>
  );
}
