import type { JSX } from 'preact';
import { call } from './api';
import type { LessonRow } from './contract';
import { Markdown } from './markdown';
import { Meter, Pending, Scroller, useAction, useAnswer, useTitle } from './parts';
import { ProblemTable } from './problem-list';
import { linkTo } from './state';
import { Stepper } from './tracer';

export function Lessons(): JSX.Element {
  useTitle('Learn');
  const { data, error } = useAnswer('lessons', {});
  if (!data) return <Pending error={error} />;
  return (
    <Scroller name="lessons" class="page">
      <h1>Patterns</h1>
      <p class="dim">In their order of learning. Each leans only on those before it.</p>
      <PatternMap lessons={data} hasSummaries />
    </Scroller>
  );
}

export function PatternMap(props: { lessons: LessonRow[]; hasSummaries?: boolean }): JSX.Element {
  return (
    <ol class="patterns">
      {props.lessons.map(({ name, title, summary, solved, total }) => (
        <li>
          <a class="card" href={linkTo(`learn/${name}`)}>
            <b>{title}</b>
            {props.hasSummaries && <span class="dim">{summary}</span>}
            {total > 0 && <Meter solved={solved} total={total} />}
          </a>
        </li>
      ))}
    </ol>
  );
}

export function Lesson({ name }: { name: string }): JSX.Element {
  const { data, error } = useAnswer('lesson', { name });
  useTitle(data?.title);
  if (!data) return <Pending error={error} />;
  const stepper = (code: string): JSX.Element | undefined => {
    const template = data.templates.find((it) => it.code === code);
    if (!template) return undefined;
    const request = { lesson: name, name: template.name };
    return (
      <Stepper
        input={template.call}
        load={({ input = '' }, signal) => call('template', { ...request, call: input }, { signal })}
      />
    );
  };
  return (
    <Scroller name={`lesson:${name}`} class="page reading">
      <h1>{data.title}</h1>
      <Markdown text={data.markdown} after={stepper} />
      {data.problems.length > 0 && (
        <>
          <h2>Its problems</h2>
          <ProblemTable rows={data.problems} />
          <NextButton pattern={name} label="Practise this pattern" />
        </>
      )}
    </Scroller>
  );
}

export function NextButton({ pattern, label }: { pattern?: string; label: string }): JSX.Element {
  const { act, alert } = useAction();
  const go = act(async () => {
    const { problem } = await call('next', { pattern });
    if (problem === undefined)
      throw new Error('There is no new problem left here, and nothing is due.');
    location.hash = linkTo(`problem/${problem}`);
  });
  return (
    <>
      <button class="primary" onClick={go}>
        {label}
      </button>
      {alert}
    </>
  );
}
