import { SharedState } from '../../src/engine/judge/child/shared-state';

let mockNowMs = 0;
let mockShare = 1;

jest.mock('../../src/engine/judge/child/stopwatch', () => ({
  availableShare: () => mockShare,
  Stopwatch: class {
    start = mockNowMs;
    get elapsedMs() {
      return mockNowMs - this.start;
    }
  },
}));

const { Patrol, TICK_MS } = jest.requireActual('../../src/engine/judge/child/patrol');

/** How and when a call that never returns is ended, given its memory at each second. */
function endingOf(memoryMbAt: (seconds: number) => number) {
  const shared = new SharedState();
  shared.nextPhase();
  const patrol = new Patrol({ caseMs: 2000, runMs: 20_000, memoryMb: 512, stallMs: 8000 }, shared);
  for (mockNowMs = 0; mockNowMs < 60_000; mockNowMs += TICK_MS) {
    const ending = patrol.tick(memoryMbAt(mockNowMs / 1000));
    if (ending) return [ending.kind, Math.floor(mockNowMs / 1000)];
  }
}

/** How a call ends that gets 2 ms of CPU time at each tick. */
function crawl(share) {
  mockShare = share;
  const shared = new SharedState();
  shared.nextPhase();
  mockNowMs = 0;
  const patrol = new Patrol({ caseMs: 2000, runMs: 20_000, memoryMb: 512, stallMs: 8000 }, shared);
  let [wallMs, ending] = [0, undefined as unknown];
  for (; !ending; ending = patrol.tick(10)) {
    wallMs += patrol.pauseMs;
    mockNowMs += 2;
  }
  return { ending, wallMs };
}

test('a waiting attempt ends at the limit, although each tick costs CPU time', () => {
  const { ending, wallMs } = crawl(1);
  expect(ending).toMatchObject({ limit: 'stallMs' });
  expect(Math.floor(wallMs / 1000)).toBe(8);
});

test('an attempt on a machine with no CPU time to spare gets all of its time limit', () => {
  expect(crawl(0.02).ending).toMatchObject({ limit: 'caseMs' });
});

test.each([
  ['a loop in little memory', () => 10, 'time-limit', 2],
  ['a loop whose memory has settled', () => 200, 'time-limit', 2],
  ['a loop that holds over half the limit', () => 300, 'time-limit', 8],
  ['steady filling', (seconds) => 100 * seconds, 'memory-limit', 5],
  ['filling with a long pause', (seconds) => (seconds < 5 ? 450 : 600), 'memory-limit', 5],
])('%s', (_, memoryMbAt, kind, seconds) => {
  expect(endingOf(memoryMbAt)).toEqual([kind, seconds]);
});
