import { availableParallelism } from 'node:os';

/** Like `map`, with as many items under way as the machine has cores. */
export async function mapOnAllCores<T, R>(items: T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const drain = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  return results;
}
