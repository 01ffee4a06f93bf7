import type { Command } from 'commander';
import type { Audit, CheckResult } from '../../features/audit/audit.ts';
import { requireDatabase, withApi } from '../connect.ts';
import { Failure } from '../failure.ts';
import { count, example, say, sayJson, withProgress } from '../output.ts';

const AUDIT = `{
  audit { showCount bookingCount checks { name faultCount faults { showId description } } }
}`;

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('check every seat, booking, ledger and history, and fail if any is wrong')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', example('usher audit'))
    .action(runAudit);
}

async function runAudit({ json }: { json?: true }): Promise<void> {
  requireDatabase();
  const { audit } = await withApi((api) =>
    withProgress(() => 'Auditing', api.query<{ audit: Audit }>(AUDIT)),
  );
  const checked = `${count(audit.showCount, 'show')} and ${count(audit.bookingCount, 'booking')}`;
  if (json) sayJson(audit);
  else say(...audit.checks.flatMap(linesOf), `Checked ${checked}.`);

  const faultCount = audit.checks.reduce((total, check) => total + check.faultCount, 0);
  if (faultCount > 0) throw new Failure(`The audit found ${count(faultCount, 'fault')}.`);
}

function linesOf({ name, faultCount, faults }: CheckResult): string[] {
  const unlisted = faultCount - faults.length;
  return [
    `${faultCount === 0 ? 'ok    ' : 'FAILED'}  ${name}`,
    ...faults.map(({ showId, description }) => `  Show ${showId}: ${description}`),
    ...(unlisted > 0 ? [`  And ${unlisted} more.`] : []),
  ];
}
