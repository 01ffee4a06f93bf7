import { useEffect, useEffectEvent, useRef } from 'react';

/** Characters that come within this of each other are one piece of text. */
const NEXT_KEY_MS = 800;
/** Keys that type nothing themselves, and come within text: Shift, for one, on a French keyboard. */
const WITHIN_TEXT = ['Shift', 'CapsLock', 'Alt', 'AltGraph', 'Control', 'Dead'];
const NUMBER = /^\d{1,2}$/;

/**
 * Reports a number from 1 to 99 at each of its digits, wherever on the page it is typed. Other text
 * is stray, and the Enter that ends it presses nothing: a scanned barcode must not make a sale.
 */
export function useTypedNumber(onNumber: (number: number) => void, onStrayText: () => void): void {
  const last = useRef({ text: '', at: 0 });
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, timeStamp, target, ctrlKey, metaKey, altKey, repeat } = event;
    if (WITHIN_TEXT.includes(key) || repeat || (target as Element).closest('dialog')) return;
    const before = timeStamp - last.current.at < NEXT_KEY_MS ? last.current.text : '';
    const isText = /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;
    const text = isText ? before + key : '';
    last.current = { text, at: timeStamp };

    if (key === 'Enter' && before.length > 1 && !NUMBER.test(before)) {
      event.preventDefault();
      onStrayText();
    } else if (NUMBER.test(text) && Number(text) > 0) {
      // A list that has the focus would jump to an option that begins with the digit.
      event.preventDefault();
      onNumber(Number(text));
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
