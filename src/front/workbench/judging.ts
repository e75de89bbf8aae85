// The latest Run or Submit of one problem. A new one cancels the old.
import { useEffect, useRef, useState } from 'preact/hooks';
import { type ReplyTo, call, refresh, type RequestOf } from './api';
import type { WorkingCopy } from './working-copy';
import { useStored } from './state';

export interface LastRun {
  /** The code that it is about. */
  text?: string;
  run?: ReplyTo<'run'>;
  submit?: ReplyTo<'submit'>;
  error?: string;
}

export interface Judging {
  shown: LastRun;
  isBusy: boolean;
  run(input: string, save?: boolean): void;
  submit(extras?: Pick<RequestOf<'submit'>, 'reveal' | 'growth'>): void;
}

export function useJudging(copy: WorkingCopy, isInMock: boolean, onStart: () => void): Judging {
  // A result from before a review or an interview could give the answer away.
  const key = `judged:${copy.file.file}:${isInMock}`;
  const [shown, setShown] = useStored<LastRun>(sessionStorage, key, {});
  const [isBusy, setBusy] = useState(false);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start(
    name: 'run' | 'submit',
    fields = {},
    meanwhile: LastRun = {},
  ): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let latest = meanwhile;
    const show = (it: LastRun): unknown => signal.aborted || setShown((latest = it));
    show(meanwhile);
    setBusy(true);
    onStart();
    try {
      const request = { version: await copy.flush(), ...copy.subject, ...fields };
      const { text } = copy.file;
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
