// The trace page. It is bundled into one HTML file with its data, and loads nothing else.
import { type JSX, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { textOf } from '../../engine/live/text';
import { figuresAt } from '../../engine/trace/figures';
import { DATA_ID, type PageData } from '../../engine/trace/page-data';
import { Replay } from '../../engine/trace/replay';
import { CallStack, CallTree, callText } from './calls';
import { Code } from './code';
import { Controls, usePlayer } from './controls';
import { Board, Values } from './values';

function App({ data }: { data: PageData }): JSX.Element {
  const replay = useMemo(() => new Replay(data.recording), [data]);
  const player = usePlayer(replay);
  const { index, goTo } = player;
  const hasSteps = replay.steps.length > 0;
  const logs = replay.steps
    .slice(0, index + 1)
    .map(({ log }) => log ?? '')
    .join('');
  return (
    <>
      <header>
        <h1>{data.heading}</h1>
        <p class="input">{data.input}</p>
        {data.notes.map((note) => (
          <p class="warning">{note}</p>
        ))}
      </header>
      {hasSteps ? <Controls player={player} /> : <Ending data={data} />}
      {hasSteps && (
        <main>
          <div class="side">
            <Code replay={replay} index={index} suspect={data.suspect} goTo={goTo} />
            <CallStack replay={replay} index={index} goTo={goTo} />
            {logs !== '' && (
              <section class="logs">
                <h2>Your output</h2>
                <pre>{logs}</pre>
              </section>
            )}
          </div>
          <div class="side">
            {index === replay.steps.length - 1 && <Ending data={data} />}
            <section class="state">
              <p class="story" aria-live={player.isPlaying ? 'off' : 'polite'}>
                <b>Line {replay.steps[index].line}</b> <span>{story(replay, index)}</span>
              </p>
              <div class="scene">
                {data.picture && <Board picture={data.picture} index={index} />}
                <Values {...figuresAt(replay, index)} />
              </div>
            </section>
            <CallTree replay={replay} index={index} goTo={goTo} />
          </div>
        </main>
      )}
    </>
  );
}

/** What the step did, in a few words. */
function story(replay: Replay, index: number): string {
  const { event, result } = replay.steps[index];
  const site = replay.siteAt(index);
  const call = replay.callAt(index);
  const code = site.text.replace(/\s+/g, ' ');
  switch (event) {
    case 'call':
      return `${callText(replay, call)} begins`;
    case 'return': {
      const outcome =
        site.kind === 'end'
          ? 'ends without a value'
          : `returns ${textOf(result!, replay.heapAt(index), 80)}`;
      return `${callText(replay, call)} ${outcome}`;
    }
    case 'turn':
      return `turn ${replay.turns[index].at(-1)!.count} of ${code}`;
    case 'test':
      return `${site.name === 'loop' ? 'the loop ends, as this' : 'this'} is ${result}: ${code}`;
    case 'throw':
      return 'an error is thrown';
    case 'statement':
      return code;
  }
}

function Ending({ data: { verdict, answer, expected } }: { data: PageData }): JSX.Element {
  return (
    <section class={`ending ${verdict ? (verdict.isRight ? 'right' : 'wrong') : ''}`}>
      {verdict && <h2>{`${verdict.isRight ? '✓' : '✗'} ${verdict.name}`}</h2>}
      {verdict?.message && <p>{verdict.message}</p>}
      <dl>
        {Object.entries({ got: answer, expected }).map(
          ([label, text]) =>
            text !== undefined && (
              <div>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}

const data = JSON.parse(document.getElementById(DATA_ID)!.textContent) as PageData;
document.title = `${data.heading} · trace`;
render(<App data={data} />, document.getElementById('page')!);
