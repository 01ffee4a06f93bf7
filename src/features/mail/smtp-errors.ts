/** Trying again as things stand would fail in the same way. */
export class Undeliverable extends Error {}

/** The mail is fine, and will go once somebody has mended Usher's settings or its mail account. */
export class MailSetupError extends Error {}

export interface SmtpError extends Error {
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
  readonly syscall?: string;
}

/**
 * Refusals of the sender, which servers may put off until they have a recipient: authentication
 * (RFC 4954), and from RFC 3463 policy (5.7.x), a spent quota (5.4.5) and a bad sender (5.1.7,
 * 5.1.8). Exim's refusal to relay has no such code, so its words are matched.
 */
const ABOUT_THE_SENDER = /^53[0458]|^\d{3}[ -]5\.(7\.\d+|4\.5|1\.[78])\b|relay not permitted/i;

/** Blames a failure on the mail or on the set-up. A temporary one is returned as it is. */
export function classify(error: SmtpError): Error {
  const { code, command, response = '', responseCode = 0, syscall, message } = error;
  // Nodemailer calls a bad certificate a socket error, but no system call has failed.
  const isTlsFailure = code === 'ETLS' || (code === 'ESOCKET' && !syscall);
  if (isTlsFailure) return new MailSetupError(`TLS failed: ${message}`);
  if (responseCode < 500) return error;
  const isAboutThisMail = command === 'RCPT TO' || command === 'DATA';
  return isAboutThisMail && !ABOUT_THE_SENDER.test(response)
    ? new Undeliverable(message)
    : new MailSetupError(message);
}
