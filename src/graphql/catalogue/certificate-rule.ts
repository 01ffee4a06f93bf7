import type { CertificateRule } from '../../domain/certificates.ts';
import { builder } from '../builder.ts';

const RULE = 'Ticket types that are sold on no channel for films with a certain certificate.';
const CERTIFICATE = { description: 'As films have it, such as 18. Case and spaces are ignored.' };
const TICKET_TYPES = { description: 'The names of those that it rules out, such as Child.' };

export const CertificateRuleType = builder.objectRef<CertificateRule>('CertificateRule').implement({
  description: RULE,
  fields: (t) => ({
    certificate: t.exposeString('certificate', CERTIFICATE),
    ticketTypes: t.exposeStringList('ticketTypes', TICKET_TYPES),
  }),
});

export const CertificateRuleInput = builder.inputType('CertificateRuleInput', {
  description: RULE,
  fields: (t) => ({
    certificate: t.string({ ...CERTIFICATE, required: true }),
    ticketTypes: t.stringList({ ...TICKET_TYPES, required: true }),
  }),
});
