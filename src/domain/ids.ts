import { customAlphabet } from 'nanoid';

export const ID_ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyz';
/** No vowels, so it spells no word, and nothing that looks like another character. */
export const READABLE_ALPHABET = '23456789CDFGHJKMPQRTVWXY';

export const newId: () => string = customAlphabet(ID_ALPHABET, 14);

/**
 * A hold's id begins with its show's, and a booking's with its hold's. So any of them leads to the
 * show to lock without a query.
 */
export function newChildId(parentId: string): string {
  return `${parentId}-${newId()}`;
}

export function showIdOf(id: string): string {
  return id.split('-', 1).join('');
}

export function holdIdOf(id: string): string {
  return id.split('-', 2).join('-');
}

/** Whether text could be an id. Other text is kept from PostgreSQL, which fails on a NUL. */
export function isId(text: string): boolean {
  return /^[0-9a-z-]{1,64}$/.test(text);
}
