import type { Client } from './client.ts';

/** Each fault that the audit lists, as "CHECK: description". */
export async function auditFaults(operator: Client): Promise<string[]> {
  const { audit } = await operator.request('{ audit { checks { name faults { description } } } }');
  return audit.checks.flatMap(({ name, faults }) =>
    faults.map(({ description }) => `${name}: ${description}`),
  );
}
