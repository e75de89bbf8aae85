import type { JSX } from 'preact';
import { call } from './api';
import type { TodayView } from './contract';
import { NextButton, PatternMap } from './lessons';
import { Form, Meter, Pending, Scroller, useAction, useAnswer, useTitle } from './parts';
import { ProblemTable } from './problem-list';
import { linkTo } from './state';

export function Today(): JSX.Element {
  useTitle('Today');
  const { data, error, set } = useAnswer('today', {});
  const { act, alert } = useAction();
  if (!data) return <Pending error={error} />;
  const { settings, tasks, lists, due, troubles } = data;
  const plan = async (fields: Record<string, string>): Promise<void> =>
    set(await call('today', { ...fields, by: fields.by || 'none' }));
  return (
    <Scroller name="today" class="page">
      <h1>Today</h1>
      <div class="columns">
        <section>
          <h2>The plan</h2>
          <ol class="card rows">
            {tasks.map((task) => (
              <li>
                <span class="dim kind">{task.kind}</span>
                <a href={linkFor(task)}>{task.title}</a>
                <span class="dim">{task.minutes} min</span>
              </li>
            ))}
            {tasks.length === 0 && <li class="dim">Nothing more is planned for today.</li>}
          </ol>
          {data.next && <NextButton label={`Go to ${data.next}`} />}
          <p class="dim">{data.prospects}</p>
          {due.length > 0 && [<h2>Due for review</h2>, <ProblemTable rows={due} />]}
        </section>
        <section>
          <h2>Your study</h2>
          <Form class="card settings" onSubmit={(fields) => act(() => plan(fields))()}>
            {lists.map((list) => (
              <label>
                <input
                  type="radio"
                  name="list"
                  value={list.name}
                  defaultChecked={list.name === settings.list}
                />
                <span>{list.name}</span>
                <Meter {...list} />
              </label>
            ))}
            <div class="fields">
              <label>
                Minutes a day
                <input
                  type="number"
                  name="minutes"
                  min={1}
                  max={1440}
                  required
                  defaultValue={settings.minutes}
                />
              </label>
              <label>
                Interview
                <input type="date" name="by" defaultValue={settings.by} />
              </label>
              <button>Save</button>
            </div>
            {alert}
          </Form>
          {troubles.length > 0 && <h2>Worth another look</h2>}
          {troubles.map(({ text, lesson }) => (
            <p class="trouble">
              {text} {lesson && <a href={linkTo(`learn/${lesson}`)}>Read the lesson</a>}
            </p>
          ))}
        </section>
      </div>
      <h2>Patterns, in their order of learning</h2>
      <PatternMap lessons={data.lessons} />
    </Scroller>
  );
}

function linkFor({ kind, lesson, problem, problems, minutes }: TodayView['tasks'][number]): string {
  if (kind === 'mock')
    return linkTo(kind, { problems: String(problems), minutes: String(minutes) });
  return linkTo(lesson ? `learn/${lesson}` : problem ? `problem/${problem}` : kind);
}
