// The trace as a page of its own. It is bundled into one HTML file with its data, and loads nothing.
import { render } from 'preact';
import { DATA_ID, type PageData } from '../../engine/trace/page-data';
import { TraceView } from './trace-view';

const data = JSON.parse(document.getElementById(DATA_ID)!.textContent) as PageData;
const page = document.getElementById('page')!;
const keepInAddress = (step: number): void => history.replaceState(null, '', `#step=${step}`);

function show(): void {
  const step = Number(/^#step=(\d+)$/.exec(location.hash)?.[1]) || undefined;
  render(null, page);
  render(<TraceView data={data} step={step} onStep={keepInAddress} />, page);
  page.querySelector<HTMLElement>('.trace')!.focus();
}

document.title = `${data.heading} · trace`;
addEventListener('hashchange', show);
show();
