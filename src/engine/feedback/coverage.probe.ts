import type { Script } from '../compile/script';
import type { Host } from '../judge/child/host';
import { installHooks } from '../syntax/hooks';

declare module '../judge/protocol' {
  interface Jobs {
    coverage: typeof reachedSites;
  }
}

/** The statements that run on any of these inputs, which are JSON text. */
export default function reachedSites(
  host: Host,
  { program, inputs }: { program: Script; inputs: string[] },
): number[] {
  const reached: boolean[] = [];
  installHooks({ statement: (site) => void (reached[site] = true) });
  host.load({ ...host.loaded!.request, program });
  for (const input of inputs) host.attempt(() => void host.run(JSON.parse(input)));
  return Object.keys(reached).map(Number);
}
