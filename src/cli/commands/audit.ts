import type { Command } from 'commander';
import type { Audit, CheckResult } from '../../features/audit/audit.ts';
import type { RunningAudit } from '../../features/audit/running-audit.ts';
import type { Api } from '../api.ts';
import { requireDatabase, withApi } from '../connect.ts';
import { day, requireInOrder, type Days } from '../days.ts';
import { Failure } from '../failure.ts';
import { count, example, say, sayJson, withProgress } from '../output.ts';

const AUDIT = `query ($from: Date, $to: Date) {
  audit(fromDate: $from, toDate: $to) {
    showCount bookingCount checks { name faultCount faults { showId description } }
  }
}`;
const RUNNING = '{ runningAudits { showCount checkedShowCount } }';

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('check every seat, booking, ledger and history, and fail if any is wrong')
    .option('--from <date>', 'only shows on this day or later', day)
    .option('--to <date>', 'only shows on this day or earlier', day)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', example('usher audit', 'usher audit --from 2027-01-01 --to 2027-01-31'))
    .action(runAudit);
}

async function runAudit({ json, ...days }: Days & { json?: true }): Promise<void> {
  requireInOrder(days);
  requireDatabase();
  const { audit } = await withApi((api) =>
    withProgress(progressOf(api), api.query<{ audit: Audit }>(AUDIT, days)),
  );
  const checked = `${count(audit.showCount, 'show')} and ${count(audit.bookingCount, 'booking')}`;
  if (json) sayJson(audit);
  else say(...audit.checks.flatMap(linesOf), `Checked ${checked}.`);

  const faultCount = audit.checks.reduce((total, check) => total + check.faultCount, 0);
  if (faultCount > 0) throw new Failure(`The audit found ${count(faultCount, 'fault')}.`);
}

/** Words the progress that the node last told of, and asks it again for next time. */
function progressOf(api: Api): () => string {
  let running: RunningAudit | undefined;
  return () => {
    api.query<{ runningAudits: RunningAudit[] }>(RUNNING).then(
      ({ runningAudits }) => (running = runningAudits.at(-1) ?? running),
      () => undefined, // If the node has gone, the audit's own request says so.
    );
    if (!running) return 'Auditing';
    const { checkedShowCount, showCount } = running;
    return `Audited ${checkedShowCount.toLocaleString('en')} of ${count(showCount, 'show')}`;
  };
}

function linesOf({ name, faultCount, faults }: CheckResult): string[] {
  const unlisted = faultCount - faults.length;
  return [
    `${faultCount === 0 ? 'ok    ' : 'FAILED'}  ${name}`,
    ...faults.map(({ showId, description }) => `  Show ${showId}: ${description}`),
    ...(unlisted > 0 ? [`  And ${unlisted} more.`] : []),
  ];
}
