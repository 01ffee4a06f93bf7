// Loaded into each server before its own code, so that all are measured in the same way.
import cluster from 'node:cluster';
import { on } from 'node:events';

process.on('message', async (question) => {
  if (typeof question !== 'string') return;
  if (question === 'memory') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const usage = {
    cpuMicroseconds: user + system,
    rssBytes: rss,
    peakRssBytes: 1024 * process.resourceUsage().maxRSS,
    heapBytes: heapUsed + external,
  };
  for (const worker of Object.values(cluster.workers ?? {})) {
    for (const [name, value] of Object.entries(await ask(worker, question))) usage[name] += value;
  }
  process.send(usage);
});
process.on('disconnect', () => process.exit());

async function ask(worker, question) {
  worker.send(question);
  for await (const [message] of on(worker, 'message')) if (message.rssBytes) return message;
}
