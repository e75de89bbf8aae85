import type { JSX } from 'preact';
import type { Score } from '../../app/standing';
import type { LessonRow } from '../web/study-calls';
import { call, useAnswer } from './api';
import { Markdown } from './markdown';
import { Pending, Scroller, Title } from './parts';
import { NextButton, ProblemTable } from './problem-list';
import { linkTo } from './state';
import { Stepper } from './tracer';

export function Lessons(): JSX.Element {
  const { data, error } = useAnswer('lessons', {});
  if (!data) return <Pending error={error} />;
  return (
    <Scroller name="lessons" class="page">
      <Title text="Patterns" />
      <p class="dim">In their order of learning. Each leans only on those before it.</p>
      <PatternMap lessons={data} hasSummaries />
    </Scroller>
  );
}

export function PatternMap(props: { lessons: LessonRow[]; hasSummaries?: boolean }): JSX.Element {
  return (
    <nav class="patterns" aria-label="Patterns">
      {props.lessons.map(({ name, title, summary, ...score }, index) => (
        <a class="card" href={linkTo(`learn/${name}`)}>
          <span>
            <span class="dim">{index + 1}.</span> <b>{title}</b>
          </span>
          {props.hasSummaries && <span class="dim">{summary}</span>}
          {score.total > 0 && <Meter {...score} />}
        </a>
      ))}
    </nav>
  );
}

export function Meter({ solved, total }: Score): JSX.Element {
  return (
    <span
      class="meter dim"
      role="progressbar"
      aria-label="Solved"
      aria-valuenow={solved}
      aria-valuemax={total}
      style={{ '--share': `${(100 * solved) / total}%` }}
    >
      {solved}/{total}
    </span>
  );
}

export function Lesson({ name: lesson }: { name: string }): JSX.Element {
  const { data, error } = useAnswer('lesson', { name: lesson });
  if (!data) return <Pending error={error} />;
  const steppers = data.templates.map(({ name, code, call: first }): [string, JSX.Element] => [
    code,
    <Stepper
      input={first}
      load={({ input = '' }, signal) => call('template', { lesson, name, call: input }, signal)}
    />,
  ]);
  return (
    <Scroller name={`lesson:${lesson}`} class="page narrow reading">
      <Title text={data.title} />
      <Markdown text={data.text.replace(/^# .*/, '')} underCode={new Map(steppers)} />
      {data.problems.length > 0 && [
        <h2>Its problems</h2>,
        <ProblemTable rows={data.problems} />,
        <NextButton pattern={lesson} label="Practise this pattern" />,
      ]}
    </Scroller>
  );
}
