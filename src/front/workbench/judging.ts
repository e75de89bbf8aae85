// The latest Run or Submit of one problem. A new one cancels the old.
import { useEffect, useRef, useState } from 'preact/hooks';
import { call } from './api';
import type { Report, RequestOf, TryoutView } from './contract';
import type { Draft } from './draft';
import type { Findings } from './margin';
import { useStored } from './state';

export interface Judged {
  /** The code that it is about. */
  text?: string;
  report?: Report;
  trials?: TryoutView[];
  error?: string;
}

export interface Judging {
  shown: Judged;
  isBusy: boolean;
  run(input: string, save?: boolean): void;
  submit(extras?: Pick<RequestOf<'submit'>, 'reveal' | 'growth'>): void;
}

export function useJudging(
  draft: Draft,
  isInMock: boolean,
  on: { onStart(): void; onEnd(): void },
): Judging {
  // A result from before a review or an interview could give the answer away.
  const key = `judged:${draft.file.file}:${isInMock}`;
  const [shown, setShown] = useStored<Judged>(sessionStorage, key, {});
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(
    meanwhile: Judged,
    ask: (version: string, signal: AbortSignal, show: (it: Judged) => void) => Promise<void>,
  ): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let latest = meanwhile;
    const show = (it: Judged): unknown => signal.aborted || setShown((latest = it));
    show(meanwhile);
    setBusy(true);
    on.onStart();
    try {
      const version = await draft.flush();
      const { text } = draft.file;
      await ask(version, signal, (it) => show({ ...it, text }));
    } catch (error) {
      show({ ...latest, error: (error as Error).message });
    }
    if (signal.aborted) return;
    setBusy(false);
    on.onEnd();
  }

  return {
    shown,
    isBusy,
    run: (input, save) =>
      start({}, async (version, signal, update) => {
        const show = (trials: TryoutView[]): void => update({ trials });
        show(await call('run', { ...draft.subject, version, input, save }, { signal, show }));
      }),
    // Asking for more leaves the report in place until there is more.
    submit: (extras) =>
      start(extras ? { ...shown, error: undefined } : {}, async (version, signal, update) => {
        const show = (report: Report): unknown => extras ?? update({ report });
        const request = { ...draft.subject, version, ...extras };
        update({ report: await call('submit', request, { signal, show }) });
      }),
  };
}

/** What goes in the margin. Lines mean nothing in other code than that which was judged. */
export function findingsOf({ text, report, trials = [] }: Judged, current: string): Findings {
  if (text !== current) return { notes: [], costs: [] };
  const errors = [...trials, report?.failure].flatMap((it) =>
    it?.line ? { kind: 'error', lines: [it.line], text: it.message ?? '' } : [],
  );
  return {
    notes: [...errors.slice(0, 1), ...(report?.notes ?? [])],
    costs: report?.growth?.lines ?? [],
  };
}
