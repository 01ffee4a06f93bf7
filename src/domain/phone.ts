import { parseDigits, parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js';

/** How many last digits a phone number's national and international forms are sure to share. */
const ENDING_LENGTH = 6;

/**
 * A national number does not say which country it is in, so it is read as a number of the other
 * one's country. Two national numbers are the same if their digits are.
 */
export function isSamePhone(a: string, b: string): boolean {
  const defaultCallingCode = (international(a) ?? international(b))?.countryCallingCode;
  if (!defaultCallingCode) return a === b || (parseDigits(a) || null) === parseDigits(b);
  const whole = (typed: string): string | undefined =>
    (international(typed) ?? parsePhoneNumberFromString(typed, { defaultCallingCode }))?.number;
  return whole(a) === whole(b);
}

/** Digits that every way of writing this number contains, for an index to find candidates by. */
export function phoneEnding(typed: string): string {
  return (international(typed)?.nationalNumber ?? parseDigits(typed)).slice(-ENDING_LENGTH);
}

/** The digits of text that is a phone number or part of one, less the zeros that are only dialled. */
export function phoneDigits(typed: string): string | null {
  const isNumber = /^[\p{Nd}\p{Pd}\s+()./]+$/u.test(typed);
  return isNumber ? parseDigits(typed).replace(/^0{1,2}(?=\d{4})/, '') || null : null;
}

/** Parses a number that has a country code. People often write 00 for the plus sign. */
function international(typed: string): PhoneNumber | undefined {
  return parsePhoneNumberFromString(typed.replace(/^\(?00/, '+').replace(/^\((\+\d+)\)/, '$1'));
}
