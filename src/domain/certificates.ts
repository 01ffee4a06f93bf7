import { nameKey } from './seating/labels.ts';

/** The ticket types that a cinema does not sell for films with this certificate. */
export type CertificateRule = {
  readonly certificate: string;
  readonly ticketTypes: readonly string[];
};

/** Whether a rule forbids this ticket type for the certificate. Case and spaces are ignored. */
export function rulesOut(
  rules: readonly CertificateRule[],
  certificate: string | null,
  ticketType: string,
): boolean {
  if (certificate === null) return false;
  return rules.some(
    (rule) =>
      nameKey(rule.certificate) === nameKey(certificate) &&
      rule.ticketTypes.some((name) => nameKey(name) === nameKey(ticketType)),
  );
}
