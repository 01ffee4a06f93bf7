import { z } from 'zod';
import { text } from '../../domain/input.ts';
import { clearable } from '../common/fields.ts';

const email = text(254).pipe(
  z.email({ pattern: z.regexes.html5Email, error: 'must look like name@example.com' }),
);

export const contactChange = z.object({
  name: clearable(text(200).transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' '))),
  email: clearable(email.refine((value) => /@.+\./.test(value), 'must look like name@example.com')),
  phone: clearable(
    text(40).regex(/^(?:[^\p{Cc}\p{Nd}]*\p{Nd}){3}\P{Cc}*$/u, 'must be a phone number'),
  ),
});
