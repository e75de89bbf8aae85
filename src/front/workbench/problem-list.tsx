import keyBy from 'lodash/keyBy';
import type { JSX } from 'preact';
import type { ProblemRow } from '../web/study-calls';
import { call, useAnswer } from './api';
import { Action, Pending, Scroller, Select, Title } from './parts';
import { changeQuery, currentRoute, linkTo } from './state';

const MARKS = { new: '', started: '…', solved: '✓', due: '↻' };

/** What each filter looks at. */
const FILTERS: Record<string, (row: ProblemRow) => string[]> = {
  list: ({ lists }) => lists,
  topic: ({ topic }) => [topic],
  pattern: ({ patterns }) => patterns,
  difficulty: ({ difficulty }) => [difficulty],
  status: ({ status }) => [status],
};

export function ProblemList(): JSX.Element {
  const { query } = currentRoute();
  const { data: rows, error } = useAnswer('problems', {});
  if (!rows) return <Pending error={error} />;

  const words = (query.search ?? '').toLowerCase().split(/\s+/);
  const found = rows.filter(
    (row) =>
      words.every((it) =>
        `${row.number}. ${row.title} ${row.titleZh ?? ''}`.toLowerCase().includes(it),
      ) &&
      Object.entries(FILTERS).every(([name, of]) => !query[name] || of(row).includes(query[name])),
  );
  const isNamed = (row: ProblemRow): number => Number(String(row.number) === words[0]);
  found.sort((a, b) => isNamed(b) - isNamed(a));
  return (
    <Scroller name="problems" class="page">
      <Title text="Problems" />
      <div class="fields">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search by number or title"
          value={query.search ?? ''}
          onInput={(it) => changeQuery({ search: it.currentTarget.value })}
          onKeyDown={({ key }) => {
            if (key === 'Enter' && found[0]) location.hash = linkTo(`problem/${found[0].number}`);
          }}
        />
        {Object.entries(FILTERS).map(([name, of]) => (
          <Select
            label={name}
            choices={{ '': `Any ${name}`, ...keyBy(rows.flatMap(of).sort()) }}
            value={query[name] ?? ''}
            onChange={(value) => changeQuery({ [name]: value })}
          />
        ))}
      </div>
      <p class="dim" role="status">
        {found.length} of {rows.length}, in the order of study
      </p>
      {found.length > 0 ? (
        <ProblemTable rows={found} />
      ) : (
        <p class="empty">
          No problem fits. <a href={linkTo('problems')}>Clear the search and the filters</a>
        </p>
      )}
    </Scroller>
  );
}

export function ProblemTable({ rows }: { rows: ProblemRow[] }): JSX.Element {
  return (
    <ul class="card rows">
      {rows.map(({ number, title, topic, difficulty, status, remark }) => (
        <li key={number}>
          <span class={`mark ${status}`} aria-hidden="true">
            {MARKS[status]}
          </span>
          <a href={linkTo(`problem/${number}`)}>
            {number}. {title}
          </a>
          <span class={`dim ${status}`}>{remark}</span>
          <span class="dim topic">{topic}</span>
          <span class={`level ${difficulty}`}>{difficulty}</span>
        </li>
      ))}
    </ul>
  );
}

export function NextButton({ pattern, label }: { pattern?: string; label: string }): JSX.Element {
  const go = async (): Promise<void> => {
    location.hash = linkTo(`problem/${await call('next', { pattern })}`);
  };
  return (
    <Action class="primary" work={go}>
      {label}
    </Action>
  );
}
