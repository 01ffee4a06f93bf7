/** A customer's personal details. Only holds, waitlist entries and gift cards have them. */
export interface Contact {
  readonly contactName: string | null;
  readonly contactEmail: string | null;
  readonly contactPhone: string | null;
  /** The BCP 47 tag of the language to write to the customer in. */
  readonly contactLanguage: string | null;
}

/** What is left out stays as it is, and null clears. */
export interface ContactChange {
  readonly name?: string | null;
  readonly email?: string | null;
  readonly phone?: string | null;
  readonly language?: string | null;
}

export const NO_CONTACT: Contact = {
  contactName: null,
  contactEmail: null,
  contactPhone: null,
  contactLanguage: null,
};

export function changedContact(before: Contact, change?: ContactChange | null): Contact {
  const {
    name = before.contactName,
    email = before.contactEmail,
    phone = before.contactPhone,
    language = before.contactLanguage,
  } = change ?? {};
  return { contactName: name, contactEmail: email, contactPhone: phone, contactLanguage: language };
}
