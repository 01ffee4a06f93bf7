// Loaded into each server before its own code, so that all are measured in the same way.
process.on('message', (question) => {
  if (question === 'memory') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpuMicroseconds: user + system, rssBytes: rss, heapBytes: heapUsed + external });
});
process.on('disconnect', () => process.exit());
