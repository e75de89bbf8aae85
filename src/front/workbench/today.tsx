import type { JSX } from 'preact';
import { type ReplyTo, call, refresh, useAnswer } from './api';
import { Meter, PatternMap } from './lessons';
import { Count, Form, Pending, Scroller, Title } from './parts';
import { NextButton, ProblemTable } from './problem-list';
import { linkTo } from './state';

export function Today(): JSX.Element {
  const { data, error } = useAnswer('today', {});
  if (!data) return <Pending error={error} />;
  const { settings, tasks, lists, due, troubles, lessons } = data;
  const plan = (fields: Record<string, string>): Promise<void> =>
    call('today', { ...fields, by: fields.by || 'none' }).then(refresh);
  return (
    <Scroller name="today" class="page">
      <Title text="Today" />
      <div class="columns">
        <section>
          <h2>The plan</h2>
          <ol class="card rows">
            {tasks.map((task) => (
              <li>
                <span class="dim kind">{task.kind}</span>
                <a href={linkFor(task)}>{task.title}</a>
                <span class="dim">{Math.round(task.minutes)} min</span>
              </li>
            ))}
            {tasks.length === 0 && <li class="dim">Nothing more is planned for today.</li>}
          </ol>
          {tasks.map(({ warning }) => warning && <p class="dim">{warning}</p>)}
          {data.next && <NextButton label={`Go to ${data.next}`} />}
          <p class="dim">{data.prospects}</p>
          {due.length > 0 && [<h2>Due for review</h2>, <ProblemTable rows={due} />]}
        </section>
        <section>
          <h2>Your study</h2>
          <Form class="card padded" work={plan}>
            {lists.map(({ name, ...score }) => (
              <label class="study-list">
                <input
                  type="radio"
                  name="list"
                  value={name}
                  defaultChecked={name === settings.list}
                />
                {name} <Meter {...score} />
              </label>
            ))}
            <div class="fields">
              <Count
                label="Minutes a day"
                name="minutes"
                max={1440}
                defaultValue={settings.minutes}
              />
              <label>
                Interview <input type="date" name="by" defaultValue={settings.by} />
              </label>
              <button>Save</button>
            </div>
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
      <PatternMap lessons={lessons} />
    </Scroller>
  );
}

function linkFor(task: ReplyTo<'today'>['tasks'][number]): string {
  if (task.kind === 'mock') {
    return linkTo('mock', {
      problems: String(task.problems),
      minutes: String(Math.round(task.minutes)),
    });
  }
  if (task.kind === 'lesson') return linkTo(`learn/${task.lesson}`);
  return linkTo(task.problem ? `problem/${task.problem}` : task.kind);
}
