import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { syntaxHighlighting } from '@codemirror/language';
import { type ChangeSpec, Compartment } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { vim } from '@replit/codemirror-vim';
import { basicSetup } from 'codemirror';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WorkingCopy } from './working-copy';
import { intelligence } from './intelligence';
import type { LastRun } from './judging';
import { margin, showLastRun } from './margin';
import { recall, remember } from './state';

const options = new Compartment();

const BASICS = [
  margin,
  basicSetup,
  syntaxHighlighting(classHighlighter),
  EditorView.lineWrapping,
  EditorView.cspNonce.of(document.querySelector('script')!.nonce!),
  EditorView.contentAttributes.of({ 'aria-label': 'Your code', tabindex: '0' }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
];

/** The page has one editor at a time. */
let editor: EditorView;

export function Editor(props: {
  copy: WorkingCopy;
  lastRun: LastRun;
  usesVim: boolean;
  completes: boolean;
}): JSX.Element {
  const { copy, lastRun, usesVim, completes } = props;
  const { language } = copy.file;
  const parent = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const key = `cursor:${copy.problem}`;
    const anchor = Math.min(recall(sessionStorage, key) ?? 0, copy.text.length);
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      remember(sessionStorage, key, state.selection.main.head);
      if (docChanged && String(state.doc) !== copy.text) copy.edit(String(state.doc));
    });
    const own = (editor = new EditorView({
      parent: parent.current!,
      doc: copy.text,
      selection: { anchor },
      scrollTo: EditorView.scrollIntoView(anchor, { y: 'center' }),
      // Vim's keys must come before the others.
      extensions: [options.of([]), BASICS, onUpdate],
    }));
    own.focus();
    copy.show = (text) => {
      const shown = String(own.state.doc);
      if (shown !== text) own.dispatch({ changes: changeBetween(shown, text) });
    };
    return () => {
      copy.show = undefined;
      own.destroy();
    };
  }, [copy]);

  useLayoutEffect(() => {
    const effects = options.reconfigure([
      usesVim ? vim({ status: true }) : [],
      javascript({ typescript: language === 'ts' }),
      intelligence(copy, { completes }),
    ]);
    editor.dispatch({ effects });
  }, [copy, usesVim, completes, language]);

  useLayoutEffect(() => editor.dispatch({ effects: showLastRun.of(lastRun) }), [lastRun]);

  return <div class="editor" ref={parent} />;
}

export function goToLine(line: number): void {
  const { doc } = editor.state;
  const { from, text } = doc.line(Math.min(line, doc.lines));
  editor.dispatch({ selection: { anchor: from + text.search(/\S|$/) }, scrollIntoView: true });
  editor.focus();
}

/** Only the part that differs, so that the cursor stays where it is. */
function changeBetween(old: string, text: string): ChangeSpec {
  const shared = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shared && old[from] === text[from]) from++;
  while (tail < shared - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}
