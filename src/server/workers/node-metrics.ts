import { setTimeout as sleep } from 'node:timers/promises';
import { AggregatorRegistry, type Registry } from 'prom-client';

/** A worker that is slower than this is counted as of its last report. */
const REPORT_TIMEOUT_MS = 2000;

export type Report = Awaited<ReturnType<Registry['getMetricsAsJSON']>>;
type Reporter = () => Promise<Report>;

/** Adds the workers' metrics up, so that a node has the same series however many it runs. */
export class NodeMetrics {
  private readonly reports = new Map<Reporter, Report>();
  /** What dead workers had counted. Prometheus would take a fall in a total for a restart from 0. */
  private readonly bequeathed: Report[] = [];

  /** Returns what to call when the worker has gone. */
  add(reporter: Reporter): () => void {
    this.reports.set(reporter, []);
    return () => {
      const totals = this.reports.get(reporter)?.filter(({ type }) => String(type) !== 'gauge');
      if (totals?.length) this.bequeathed.push(totals);
      this.reports.delete(reporter);
    };
  }

  async read(): Promise<string> {
    const updates = [...this.reports.keys()].map(async (reporter) => {
      const report = await reporter();
      if (this.reports.has(reporter)) this.reports.set(reporter, report);
    });
    await Promise.race([Promise.allSettled(updates), sleep(REPORT_TIMEOUT_MS, 0, { ref: false })]);
    return AggregatorRegistry.aggregate([...this.reports.values(), ...this.bequeathed]).metrics();
  }
}
