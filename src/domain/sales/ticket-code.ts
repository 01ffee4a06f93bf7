import { customAlphabet } from 'nanoid';

/** 73 random bits, in characters that cannot be mistaken for one another. */
const randomCode = customAlphabet('23456789CDFGHJKMPQRTVWXY', 16);

export function newTicketCode(): string {
  return ticketCodeOf(randomCode());
}

/**
 * A code as it is stored and printed, from one as it was typed. Only letters and digits count,
 * since a scanner set to another keyboard layout sends something else for a hyphen.
 */
export function ticketCodeOf(typed: string): string {
  const characters = typed.replace(/[^0-9a-z]/gi, '').toUpperCase();
  return characters.replace(/.{4}(?=.)/g, '$&-');
}
