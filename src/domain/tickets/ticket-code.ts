import { customAlphabet } from 'nanoid';
import { READABLE_ALPHABET } from '../ids.ts';

/** 73 random bits. */
const randomCode = customAlphabet(READABLE_ALPHABET, 16);

export function newTicketCode(): string {
  return ticketCodeOf(randomCode());
}

/** A code as it is stored and printed, from one as it was typed. Only letters and digits count. */
export function ticketCodeOf(typed: string): string {
  const characters = typed.replace(/[^0-9a-z]/gi, '').toUpperCase();
  return characters.replace(/.{4}(?=.)/g, '$&-');
}
