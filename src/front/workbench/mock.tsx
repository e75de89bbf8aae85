// A mock interview: its set-up, the clock and the questions on its problems, and the debrief.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { minutesAndSeconds } from '../../app/time';
import { call } from './api';
import type { Answers, MockView } from './contract';
import { Growth } from './growth';
import { Markdown } from './markdown';
import { Facts, Form, Pending, Scroller, useAction, useAnswer, useLoaded, useTitle } from './parts';
import { Note, Trial } from './results';
import { linkTo, type Route } from './state';

const LAST_MINUTES_MS = 5 * 60_000;

/** A debrief judges the attempts again, so it is shown only when it is asked for. */
export function Mock({
  query,
  isDebrief,
}: Pick<Route, 'query'> & { isDebrief: boolean }): JSX.Element {
  useTitle('Mock interview');
  const { data, error, reload } = useAnswer('mock', {});
  const { act, alert } = useAction();
  if (!data) return <Pending error={error} />;
  const { mock } = data;
  const begin = async (settings: Record<string, string>): Promise<void> => {
    const [first] = (
      await call('beginMock', { ...settings, difficulty: settings.difficulty || undefined })
    ).problems;
    location.hash = linkTo(`problem/${first.number}`);
  };
  const asked = mock?.problems.find(({ questions }) => questions.length > 0);
  if (mock?.isEnded && isDebrief) {
    return (
      <Scroller name="debrief" class="page narrow">
        <h1>Debrief</h1>
        <p>{mock.score}</p>
        {asked ? (
          <section class="card padded" key={asked.number}>
            <h2>{asked.heading}</h2>
            <Questions problem={asked} onAnswered={reload} />
          </section>
        ) : (
          <Debrief mock={mock} />
        )}
      </Scroller>
    );
  }
  return (
    <Scroller name="mock" class="page narrow">
      <h1>Mock interview</h1>
      {mock && !mock.isEnded ? (
        <MockBar mock={mock} onChange={reload} />
      ) : (
        <Form class="card settings" onSubmit={(settings) => act(() => begin(settings))()}>
          <p>
            You get problems that you have not seen lately, with no hints and no completion. Any
            earlier code of yours is kept. The clock runs even if you leave.
          </p>
          <div class="fields">
            <label>
              Problems
              <input
                type="number"
                name="problems"
                min={1}
                max={9}
                defaultValue={query.problems ?? 2}
                required
              />
            </label>
            <label>
              Minutes
              <input
                type="number"
                name="minutes"
                min={1}
                max={1440}
                defaultValue={query.minutes ?? 45}
                required
              />
            </label>
            <label>
              Difficulty
              <select name="difficulty">
                <option value="">any</option>
                {['easy', 'medium', 'hard'].map((it) => (
                  <option>{it}</option>
                ))}
              </select>
            </label>
            <button class="primary">Begin the interview</button>
          </div>
          {alert}
        </Form>
      )}
      {mock?.isEnded && (
        <p>
          Your last interview: {mock.score} <a href={linkTo('mock/debrief')}>See its debrief</a>
        </p>
      )}
    </Scroller>
  );
}

export function MockBar({ mock, onChange }: { mock: MockView; onChange(): void }): JSX.Element {
  const { act, alert } = useAction();
  const [msLeft, setMsLeft] = useState(mock.msLeft);
  useEffect(() => {
    const deadline = Date.now() + mock.msLeft;
    const timer = setInterval(() => setMsLeft(deadline - Date.now()), 250);
    return () => clearInterval(timer);
  }, [mock]);
  const isTimeUp = msLeft <= 0;
  useEffect(() => void (isTimeUp && onChange()), [isTimeUp]);
  const end = act(async () => {
    if (!mock.isOver && !confirm('End the interview now?')) return;
    await call('endMock', {});
    location.hash = linkTo('mock/debrief');
    onChange();
  });
  return (
    <div class="card bar interview">
      <b role="timer" class={msLeft < LAST_MINUTES_MS ? 'wrong' : ''}>
        {mock.isOver ? mock.score : `${minutesAndSeconds(msLeft)} left`}
      </b>
      {mock.problems.map(({ number, heading, isSolved }) => (
        <a href={linkTo(`problem/${number}`)}>{isSolved ? `✓ ${heading}` : heading}</a>
      ))}
      <button class={mock.isOver ? 'last primary' : 'last'} onClick={end}>
        {mock.isOver ? 'Go to the debrief' : 'End the interview'}
      </button>
      {alert}
    </div>
  );
}

export function Questions(props: {
  problem: MockView['problems'][number];
  onAnswered(): void;
}): JSX.Element {
  const { number: problem, questions } = props.problem;
  const { act, alert } = useAction();
  return (
    <Form
      class="settings questions"
      onSubmit={(answers) =>
        act(() => call('answerMock', { problem, answers }).then(props.onAnswered))()
      }
    >
      {questions.map(([name, text]) => (
        <label>
          {text} <input name={name} autocomplete="off" />
        </label>
      ))}
      <div class="fields">
        <button>Answer</button>{' '}
        <span class="dim">Leave a box empty to skip it. Nothing here is scored.</span>
      </div>
      {alert}
    </Form>
  );
}

function Debrief({ mock: { problems } }: { mock: MockView }): JSX.Element {
  // One after the other, since a new run cancels the old.
  const { data, error } = useLoaded(problems.map((it) => it.number).join(), async (signal) => {
    const all: Answers['debrief'][] = [];
    for (const { number } of problems)
      all.push(await call('debrief', { problem: number }, { signal }));
    return all;
  });
  if (!data) return <Pending error={error} />;
  return (
    <>
      {data.map(({ facts, answers, report, followUps }, index) => (
        <section class="card padded">
          <h2>
            <a href={linkTo(`problem/${problems[index].number}`)}>{problems[index].heading}</a>
          </h2>
          <Facts rows={answers ? [...facts, ['you said', answers]] : facts} />
          {!!report.failure?.values.length && <Trial trial={report.failure} />}
          {report.growth && <Growth growth={report.growth} />}
          {report.notes.map((note) => (
            <Note note={note} />
          ))}
          {followUps.markdown && [<h2>Follow-ups</h2>, <Markdown text={followUps.markdown} />]}
        </section>
      ))}
    </>
  );
}
