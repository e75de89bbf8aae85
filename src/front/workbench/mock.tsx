// A mock interview: its set-up, the clock and the questions on its problems, and the debrief.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { minutesAndSeconds } from '../../app/time';
import type { MockView } from '../web/study-calls';
import { call, refresh, useAnswer } from './api';
import { Growth } from './growth';
import { Markdown } from './markdown';
import { Action, Count, Facts, Form, Pending, Scroller, Title, useInterval } from './parts';
import { Note, Trial } from './results';
import { currentRoute, linkTo } from './state';

const LAST_MINUTES_MS = 5 * 60_000;
const TICK_MS = 250;

/** A debrief judges the attempts again, so it is shown only when it is asked for. */
export function Mock({ isDebrief }: { isDebrief: boolean }): JSX.Element {
  const { data, error } = useAnswer('mock', {});
  if (!data) return <Pending error={error} />;
  const { mock } = data;
  if (mock?.isEnded && isDebrief) {
    const asked = mock.problems.find(({ questions }) => questions.length > 0);
    return (
      <Scroller name="debrief" class="page narrow">
        <Title text="Debrief" />
        <p>{mock.score}</p>
        {asked ? (
          <section class="card padded" key={asked.number}>
            <h2>{asked.heading}</h2>
            <Questions {...asked} />
          </section>
        ) : (
          <Debrief />
        )}
      </Scroller>
    );
  }
  return (
    <Scroller name="mock" class="page narrow">
      <Title text="Mock interview" />
      {mock && !mock.isEnded ? <MockBar mock={mock} /> : <SetUp />}
      {mock?.isEnded && (
        <p>
          Your last interview: {mock.score} <a href={linkTo('mock/debrief')}>See its debrief</a>
        </p>
      )}
    </Scroller>
  );
}

function SetUp(): JSX.Element {
  const { problems = 2, minutes = 45 } = currentRoute().query;
  const begin = async ({ difficulty, ...sizes }: Record<string, string>): Promise<void> => {
    const mock = await call('beginMock', { ...sizes, difficulty: difficulty || undefined });
    location.hash = linkTo(`problem/${mock.problems[0].number}`);
  };
  return (
    <Form class="card padded" work={begin}>
      <p>
        You get problems that you have not seen lately, with no hints and no completion. Any earlier
        code of yours is kept. The clock runs even if you leave.
      </p>
      <div class="fields">
        <Count label="Problems" name="problems" max={9} defaultValue={problems} />
        <Count label="Minutes" name="minutes" max={1440} defaultValue={minutes} />
        <label>
          Difficulty
          <select name="difficulty">
            {['', 'easy', 'medium', 'hard'].map((it) => (
              <option value={it}>{it || 'any'}</option>
            ))}
          </select>
        </label>
        <button class="primary">Begin the interview</button>
      </div>
    </Form>
  );
}

export function MockBar({ mock }: { mock: MockView }): JSX.Element {
  const [msLeft, setMsLeft] = useState(mock.msLeft);
  const deadline = useMemo(() => Date.now() + mock.msLeft, [mock]);
  useInterval(() => setMsLeft(deadline - Date.now()), TICK_MS, [deadline]);
  const isTimeUp = msLeft <= 0;
  useEffect(() => void (isTimeUp && refresh()), [isTimeUp]);
  const end = async (): Promise<void> => {
    if (!mock.isOver && !confirm('End the interview now?')) return;
    await call('endMock', {});
    location.hash = linkTo('mock/debrief');
    refresh();
  };
  return (
    <div class="card toolbar interview">
      <b role="timer" class={msLeft < LAST_MINUTES_MS ? 'wrong' : ''}>
        {mock.isOver ? mock.score : `${minutesAndSeconds(msLeft)} left`}
      </b>
      {mock.problems.map(({ number, heading, isSolved }) => (
        <a href={linkTo(`problem/${number}`)}>{isSolved ? `✓ ${heading}` : heading}</a>
      ))}
      <Action class={mock.isOver ? 'last primary' : 'last'} work={end}>
        {mock.isOver ? 'Go to the debrief' : 'End the interview'}
      </Action>
    </div>
  );
}

export function Questions({ number: problem, questions }: MockView['problems'][0]): JSX.Element {
  return (
    <Form
      class="questions"
      work={(answers) => call('answerMock', { problem, answers }).then(refresh)}
    >
      {questions.map(({ name, text }) => (
        <label>
          {text} <input name={name} autocomplete="off" />
        </label>
      ))}
      <div class="fields">
        <button>Answer</button>
        <span class="dim">Leave a box empty to skip it. Nothing here is scored.</span>
      </div>
    </Form>
  );
}

function Debrief(): JSX.Element | JSX.Element[] {
  const { data, error } = useAnswer('debrief', {});
  if (!data) return <Pending error={error} />;
  return data.map(({ number, heading, facts, answers, report, followUps }) => (
    <section class="card padded">
      <h2>
        <a href={linkTo(`problem/${number}`)}>{heading}</a>
      </h2>
      <Facts rows={answers ? [...facts, ['you said', answers]] : facts} />
      {!!report.failure?.values.length && <Trial trial={report.failure} />}
      {report.growth && <Growth {...report.growth} />}
      {report.notes.map((note) => (
        <Note {...note} />
      ))}
      {followUps && [<h2>Follow-ups</h2>, <Markdown text={followUps} />]}
    </section>
  ));
}
