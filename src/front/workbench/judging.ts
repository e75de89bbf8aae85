// The latest Run or Submit of one problem. A new one cancels the old.
import { useEffect, useRef, useState } from 'preact/hooks';
import { type AnswerOf, call, refresh, type RequestOf } from './api';
import type { Draft } from './draft';
import { useStored } from './state';

export interface Judged {
  /** The code that it is about. */
  text?: string;
  run?: AnswerOf<'run'>;
  submit?: AnswerOf<'submit'>;
  error?: string;
}

export interface Judging {
  shown: Judged;
  isBusy: boolean;
  run(input: string, save?: boolean): void;
  submit(extras?: Pick<RequestOf<'submit'>, 'reveal' | 'growth'>): void;
}

export function useJudging(draft: Draft, isInMock: boolean, onStart: () => void): Judging {
  // A result from before a review or an interview could give the answer away.
  const key = `judged:${draft.file.file}:${isInMock}`;
  const [shown, setShown] = useStored<Judged>(sessionStorage, key, {});
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(name: 'run' | 'submit', fields = {}, meanwhile: Judged = {}): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let latest = meanwhile;
    const show = (it: Judged): unknown => signal.aborted || setShown((latest = it));
    show(meanwhile);
    setBusy(true);
    onStart();
    try {
      const request = { version: await draft.flush(), ...draft.subject, ...fields };
      const { text } = draft.file;
      await call(name, request, signal, (answer) => show({ text, [name]: answer }));
    } catch (error) {
      show({ ...latest, error: (error as Error).message });
    }
    if (signal.aborted) return;
    setBusy(false);
    refresh();
  }

  return {
    shown,
    isBusy,
    run: (input, save) => start('run', { input, save }),
    // Asking for more leaves the report in place until there is more.
    submit: (extras) => start('submit', extras, extras && { ...shown, error: undefined }),
  };
}
