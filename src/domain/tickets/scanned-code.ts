import { ticketCodeOf } from './ticket-code.ts';

/** A scanner presses keys as if the keyboard were American. These are the keys, in lower case. */
const PRESSED = '1234567890-qwertyuiop]asdfghjklzxcvbnm';

/** What the same keys type on a computer with another layout. */
const LAYOUTS = {
  american: PRESSED,
  german: '1234567890ßqwertzuiop+asdfghjklyxcvbnm',
  czech: '+ěščřžýáíé=qwertzuiop)asdfghjklyxcvbnm',
  czechQwerty: '+ěščřžýáíé=qwertyuiop)asdfghjklzxcvbnm',
  french: `&é"'(-è_çà)azertyuiop$qsdfghjklwxcvbn?`,
  belgian: `&é"'(§è!çà)azertyuiop$qsdfghjklwxcvbn?`,
  russian: '1234567890-йцукенгшщзъфывапролдячсмить',
};

/** A scanner may first name the kind of barcode, as "]Q1" does a QR code (ISO/IEC 15424). */
const SYMBOLOGY_PREFIX = /^[^0-9a-z\s][a-z][0-9a-z]/;

/** The codes that a scan may stand for, beginning with the one that it spells. */
export function readingsOf(scanned: string): string[] {
  const typed = scanned.trim().toLowerCase();
  const readings = Object.values(LAYOUTS)
    .map((layout) => keysBehind(typed, layout))
    .flatMap((keys) => [keys, keys.replace(SYMBOLOGY_PREFIX, '')]);
  return [...new Set(readings.map(ticketCodeOf))];
}

function keysBehind(typed: string, layout: string): string {
  return typed.replace(/./g, (character) => PRESSED[layout.indexOf(character)] ?? character);
}
