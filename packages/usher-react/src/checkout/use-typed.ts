import { useState } from 'react';
import { Saved } from '../client/saved.ts';

export type ContactField = 'name' | 'email';

const TYPED = {
  name: new Saved('usher:typed-name', 'sessionStorage'),
  email: new Saved('usher:typed-email', 'sessionStorage'),
};

/** A field's text. The tab keeps it through a reload, a change of seats and a hold that ran out. */
export function useTyped(
  field: ContactField,
  stored: string | null | undefined,
): [string, (text: string) => void] {
  const [text, setText] = useState(() => TYPED[field].read() ?? stored ?? '');
  function type(next: string): void {
    setText(next);
    TYPED[field].write(next);
  }
  return [text, type];
}

/** Call it once the order is booked, so that the next customer at a shared screen starts afresh. */
export function forgetTyped(): void {
  for (const saved of Object.values(TYPED)) saved.forget();
}
