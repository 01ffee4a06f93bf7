import {
  audit,
  listRunningAudits,
  MAX_LISTED_FAULTS,
  type Audit,
  type CheckResult,
} from '../../features/audit/audit.ts';
import type { RunningAudit } from '../../features/audit/running-audit.ts';
import type { CheckName, Fault } from '../../features/audit/sql/check.ts';
import { builder } from '../builder.ts';
import { orError } from '../refusals.ts';

const CheckNameType = builder.enumType('AuditCheckName', {
  description: 'A promise that the audit checks.',
  values: {
    ONE_OWNER: { description: 'No seat is in two live holds or tickets.' },
    WHOLE_HOLDS: { description: 'Each live hold and ticket has all of its seats.' },
    NO_STRANDED_SEATS: { description: 'No seat is taken without an owner, or for too long.' },
    COUNTS: {
      description: 'Plans, seats, holds, bookings, tickets and uses of codes agree in number.',
    },
    MONEY: { description: "Each booking's ledger comes to the worth of its live tickets." },
    HISTORY: { description: "Each show's history replays to its present state." },
  } satisfies Record<CheckName, object>,
});

const FaultType = builder.objectRef<Fault>('AuditFault').implement({
  description: 'Something stored that breaks a promise.',
  fields: (t) => ({
    showId: t.exposeID('showId', {
      description: "The show in which it is. Empty for a fault in a gift card's balance.",
    }),
    description: t.exposeString('description', { description: 'What is wrong, for a person.' }),
  }),
});

const CheckType = builder.objectRef<CheckResult>('AuditCheck').implement({
  description: 'What the audit found of one promise.',
  fields: (t) => ({
    name: t.expose('name', { type: CheckNameType, description: 'The promise.' }),
    faultCount: t.exposeInt('faultCount', { description: '0 if the promise is kept.' }),
    faults: t.expose('faults', {
      type: [FaultType],
      description: `The first ${MAX_LISTED_FAULTS} faults.`,
    }),
  }),
});

const AuditType = builder.objectRef<Audit>('Audit').implement({
  description: 'What was stored at one moment, checked against the promises.',
  fields: (t) => ({
    showCount: t.exposeInt('showCount', { description: 'How many shows were checked.' }),
    bookingCount: t.exposeInt('bookingCount', { description: 'How many bookings were checked.' }),
    checks: t.expose('checks', { type: [CheckType], description: 'One for each promise.' }),
  }),
});

builder.queryField('audit', (t) =>
  t.field({
    type: AuditType,
    description: 'Reads every sale, and changes nothing. For the operator.',
    args: {
      fromDate: t.arg({ type: 'Date', description: 'Only shows on this local date or later.' }),
      toDate: t.arg({ type: 'Date', description: 'Only shows on this local date or earlier.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await audit(services, caller, query)),
  }),
);

const RunningAuditType = builder.objectRef<RunningAudit>('RunningAudit').implement({
  description: 'How far an audit has got.',
  fields: (t) => ({
    showCount: t.exposeInt('showCount', { description: 'How many shows it is to check.' }),
    checkedShowCount: t.exposeInt('checkedShowCount', { description: 'How many it has checked.' }),
  }),
});

builder.queryField('runningAudits', (t) =>
  t.field({
    type: [RunningAuditType],
    description: 'The audits that the answering node is running, oldest first. For the operator.',
    resolve: (_, __, { services, caller }) => listRunningAudits(services, caller),
  }),
);
