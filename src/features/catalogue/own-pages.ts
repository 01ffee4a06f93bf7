import type { z } from 'zod';
import type { Cinema } from '../../db/generated/client.ts';
import { pageUrl } from '../common/fields.ts';
import type { Services } from '../services.ts';

/** The address of a kind of page, with `{name}` after its host for the part that varies. */
export function pageTemplate(name: 'id' | 'token'): z.ZodType<string, string> {
  const blank = `{${name}}`;
  return (
    pageUrl
      // Normalising an address escapes the braces in its path.
      .transform((url) => url.replaceAll(encodeURIComponent(blank), blank))
      .refine(
        (url) => url.includes(blank) && !new URL(url).host.includes(blank),
        `must have ${blank} in it, such as https://www.example.com/tickets/${blank}`,
      )
  );
}

export function showUrl({ publicUrl }: Services, cinema: Cinema, id: string): string {
  return cinema.showPageUrl?.replaceAll('{id}', id) ?? `${publicUrl}/shows/${id}`;
}

export function bookingUrl({ publicUrl }: Services, cinema: Cinema, token: string): string {
  return cinema.bookingPageUrl?.replaceAll('{token}', token) ?? `${publicUrl}/bookings/${token}`;
}
