import { useState } from 'react';
import { withStorage } from '../storage.ts';

export type ContactField = 'name' | 'email';

const keyOf = (field: ContactField): string => `usher-site:typed-${field}`;

/** A field's text. The tab keeps it through a reload, a change of seats and a hold that ran out. */
export function useTyped(
  field: ContactField,
  stored: string | null | undefined,
): [string, (text: string) => void] {
  const [text, setText] = useState(
    () => withStorage(() => sessionStorage.getItem(keyOf(field))) ?? stored ?? '',
  );
  function type(next: string): void {
    setText(next);
    withStorage(() => sessionStorage.setItem(keyOf(field), next));
  }
  return [text, type];
}

/** Call it once the order is booked, so that the next customer at a shared screen starts afresh. */
export function forgetTyped(): void {
  for (const field of ['name', 'email'] as const) {
    withStorage(() => sessionStorage.removeItem(keyOf(field)));
  }
}
