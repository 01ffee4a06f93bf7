import { domainToASCII, domainToUnicode } from 'node:url';
import { z } from 'zod';
import type { Cause } from '../../domain/cause.ts';
import { because, text } from '../../domain/input.ts';

const DOMAIN = /(?<=@)[\p{L}\p{M}\p{N}.-]+$/u;

/** An address whose domain may be in any script. It is kept as it was typed. */
export function emailAddress(cause: Cause, english?: string): z.ZodType<string, string> {
  return text(254).pipe(z.string().refine(isEmail, because(cause, english)));
}

function isEmail(typed: string): boolean {
  return /@.+\./.test(typed) && z.regexes.html5Email.test(asciiEmail(typed));
}

/** The address as mail servers and payment providers need it, with its domain in Punycode. */
export function asciiEmail(address: string): string {
  return /^\p{ASCII}*$/u.test(address) ? address : address.replace(DOMAIN, domainToASCII);
}

/** Some browsers send an international domain in Punycode, so an address may be stored either way. */
export function spellingsOfEmail(address: string): string[] {
  const forms = [address, asciiEmail(address), address.replace(DOMAIN, domainToUnicode)];
  return [...new Set(forms.filter((form) => !form.endsWith('@')))];
}
