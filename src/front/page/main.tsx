// The trace as a page of its own. It is bundled into one HTML file with its data, and loads nothing.
import { render } from 'preact';
import debounce from 'lodash/debounce';
import { DATA_ID, type PageData } from '../../engine/trace/page-data';
import { TraceView } from './trace-view';

const data = JSON.parse(document.getElementById(DATA_ID)!.textContent) as PageData;
const page = document.getElementById('page')!;
// Browsers allow only so many changes of the address in a second.
const keepInAddress = debounce(
  (step: number) => history.replaceState(null, '', `#step=${step}`),
  150,
  { leading: true },
);

function show(): void {
  const step = Number(/^#step=(\d+)$/.exec(location.hash)?.[1]) || undefined;
  render(null, page);
  render(<TraceView data={data} step={step} onStep={keepInAddress} />, page);
  page.querySelector<HTMLElement>('.trace')!.focus();
}

document.title = `${data.heading} · trace`;
addEventListener('hashchange', show);
show();
