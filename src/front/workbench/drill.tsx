import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { call } from './api';
import type { Answers, CardView, RequestOf } from './contract';
import { NextButton } from './lessons';
import { Code, Markdown } from './markdown';
import { Form, Pending, Scroller, useAction, useAnswer, useTitle } from './parts';
import { Trial } from './results';

const GRADES = ['again', 'hard', 'good', 'easy'] as const;

export function Drill(): JSX.Element {
  useTitle('Drill');
  const { data, error, reload } = useAnswer('drill', {});
  if (!data) return <Pending error={error} />;
  const { card, left } = data;
  return card ? (
    <Card key={card.kind + card.problem} card={card} left={left} onNext={reload} />
  ) : (
    <div class="empty">
      <h1>No card is left for today</h1>
      <p>Cards come from the problems that you solve, and from the patterns that you have met.</p>
      <NextButton label="Go to a problem" />
    </div>
  );
}

function Card({
  card,
  left,
  onNext,
}: {
  card: CardView;
  left: number;
  onNext(): void;
}): JSX.Element {
  const { kind, problem, back, cost } = card;
  const [outcome, setOutcome] = useState<Answers['answerCard']>();
  const [isTurned, setTurned] = useState(false);
  const { act, alert } = useAction();
  const answer = (given: Partial<RequestOf<'answerCard'>>): void =>
    act(async () => setOutcome(await call('answerCard', { kind, problem, ...given })))();
  return (
    <Scroller name={`card:${kind}:${problem}`} class="page">
      <h1>
        Drill <small class="dim">{left === 1 ? 'the last card' : `${left} cards left`}</small>
      </h1>
      <div class="columns even">
        <section class="card padded" aria-label="The problem">
          <Markdown text={card.markdown} />
        </section>
        <section class="card padded quiz" aria-label="The question">
          <h2>{card.prompt}</h2>
          {card.code && <Code text={card.code} />}
          {back && isTurned && <Markdown text={back} />}
          <div hidden={outcome?.isDone}>
            {back && !isTurned && (
              <button class="primary" ref={focus} onClick={() => setTurned(true)}>
                Show the answer
              </button>
            )}
            {back && isTurned && (
              <div class="fields">
                How well did you remember it?
                {GRADES.map((grade) => (
                  <button ref={grade === 'good' ? focus : null} onClick={() => answer({ grade })}>
                    {grade}
                  </button>
                ))}
              </div>
            )}
            {card.patterns && (
              <Form onSubmit={answer}>
                <Choices name="pattern" choices={card.patterns} />
                {cost && [<h2>{cost.prompt}</h2>, <Choices name="cost" choices={cost.choices} />]}
                <button class="primary">Check</button>
              </Form>
            )}
            {card.code && (
              <Form class="fields" onSubmit={answer}>
                <input
                  name="input"
                  aria-label="An input that breaks it"
                  placeholder={card.example}
                  spellcheck={false}
                  required
                />
                <button class="primary">Run it</button>
                <button type="button" onClick={() => answer({})}>
                  Give up
                </button>
              </Form>
            )}
          </div>
          {alert}
          <div role="status">
            {outcome && <Markdown text={outcome.markdown} />}
            {outcome?.trial && <Trial trial={outcome.trial} />}
          </div>
          {outcome?.isDone && (
            <button class="primary" ref={focus} onClick={onNext}>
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

function Choices({ name, choices }: { name: string; choices: [string, string][] }): JSX.Element {
  return (
    <div class="choices" role="radiogroup" aria-label={name}>
      {choices.map(([value, label]) => (
        <label class="button">
          <input type="radio" name={name} value={value} required /> {label}
        </label>
      ))}
    </div>
  );
}
