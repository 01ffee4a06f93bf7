import type { Cinema } from '../../db/generated/client.ts';
import type { Contact } from '../../domain/sales/contact.ts';
import { localeFor } from '../../messages/languages.ts';
import { wordsOf, type Say } from '../../messages/words.ts';

/** Who writes a mail to whom. */
export interface Correspondence {
  readonly cinema: Cinema;
  readonly contact: Contact;
  /** Words in the customer's language, and the locale of their dates and money. */
  readonly say: Say<'mail'>;
  readonly locale: string;
}

export function correspondenceOf(cinema: Cinema, contact: Contact): Correspondence {
  const language = contact.contactLanguage;
  const locale = localeFor(language, cinema.locale);
  return { cinema, contact, say: wordsOf('mail', language), locale };
}
