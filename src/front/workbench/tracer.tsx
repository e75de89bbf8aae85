// The trace of the standalone page, under a field for its input.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PageData } from '../../engine/trace/page-data';
import { TraceView } from '../page/trace-view';
import { useLoaded } from './api';
import { Form, Pending } from './parts';
import { changeQuery, type Query } from './state';

export type LoadTrace = (
  asked: { input?: string; compare?: boolean },
  signal: AbortSignal,
) => Promise<PageData>;

/** `query` holds the input and the step, and is the address unless there is an `onChange`. */
export function Tracer(props: {
  query: Query;
  onChange?(changes: Query): void;
  load: LoadTrace;
}): JSX.Element {
  const { query, onChange = changeQuery, load } = props;
  const asked = { input: query.input, compare: query.compare ? true : undefined };
  const { data, error } = useLoaded(JSON.stringify(asked), (signal) => load(asked, signal));
  const keepStep = (step: number): void => changeQuery({ step: String(step) });
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A trace that arrives late must not take the keys from somebody who is typing the next input.
    const isTyping = !!box.current!.querySelector('.fields input:focus');
    if (!isTyping) box.current!.querySelector<HTMLElement>('.trace')?.focus();
  }, [data]);
  return (
    <div class="tracer" ref={box}>
      <Form class="fields" work={({ input }) => onChange({ input, step: '', compare: '' })}>
        <input
          key={query.input ?? data?.input}
          name="input"
          aria-label="Input to trace"
          spellcheck={false}
          defaultValue={query.input ?? data?.input}
        />
        <button>Trace this input</button>
      </Form>
      {data ? (
        <TraceView
          data={data}
          step={Number(query.step) || undefined}
          onStep={props.onChange ? undefined : keepStep}
          onCompare={() => onChange({ compare: 'yes', step: '' })}
        />
      ) : (
        <Pending error={error} />
      )}
    </div>
  );
}

/** A button under a block of code, which opens its trace over the page. */
export function Stepper({ input, load }: { input?: string; load: LoadTrace }): JSX.Element {
  const [query, setQuery] = useState<Query>();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), [!query]);
  return (
    <>
      <button onClick={() => setQuery({ input })}>▶ Run it step by step</button>
      {query && (
        <dialog ref={dialog} aria-label="Step by step" onClose={() => setQuery(undefined)}>
          <button class="close" onClick={() => dialog.current!.close()}>
            Close
          </button>
          <Tracer query={query} onChange={setQuery} load={load} />
        </dialog>
      )}
    </>
  );
}
