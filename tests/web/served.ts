import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { Kata } from '../../src/app/kata';
import { workspaceAt } from '../../src/engine/library/workspace';
import { openWorkbench, type Workbench } from '../../src/front/web/server';
import { PracticeFolder } from '../support/practice-folder';

const running = new Set<Served>();

afterEach(async () => {
  for (const served of running) await served.stop();
});

/** A practice folder with its workbench, served by this process on 127.0.0.1. */
export class Served extends PracticeFolder {
  private workbench!: Workbench;
  daysLater = 0;

  static async with(files: Record<string, string> = {}) {
    return new Served(files).start();
  }

  get url() {
    return new URL(this.workbench.url);
  }

  get api() {
    return new Kata(workspaceAt(this.root), () => Date.now() + this.daysLater * 86_400_000);
  }

  async start() {
    this.workbench = await openWorkbench(this.api);
    running.add(this);
    return this;
  }

  async stop() {
    running.delete(this);
    await this.workbench.close!();
  }

  /** Not `fetch`, which does not let a caller choose the Host. */
  send(method: string, path: string, { headers = {}, body = '' } = {}) {
    const { hostname, port } = this.url;
    return new Promise<{ status: number; headers: Record<string, unknown>; body: string }>(
      (resolve, reject) => {
        httpRequest({ hostname, port, method, path, headers, agent: false }, async (answer) =>
          resolve({
            status: answer.statusCode!,
            headers: answer.headers,
            body: await text(answer),
          }),
        )
          .on('error', reject)
          .end(body);
      },
    );
  }

  /** Every line of the answer. Each is the answer so far. */
  async lines(name: string, request: object) {
    const path = `/api/${name}${this.url.search}`;
    const { body } = await this.send('POST', path, { body: JSON.stringify(request) });
    return body
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  async call(name: string, request: object = {}) {
    return (await this.lines(name, request)).at(-1);
  }

  /** The progress log. */
  events() {
    const lines = this.has('solutions/progress.jsonl') ? this.read('solutions/progress.jsonl') : '';
    return lines
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }
}
