import { useEffect, useEffectEvent } from 'react';

/** Characters that come within this of each other are one piece of text. */
const NEXT_KEY_MS = 800;
/** A scanner's next character comes within this, and a cashier does not notice the wait. */
const SCANNED_KEY_MS = 150;
/** Keys that type nothing themselves, and come within text: Shift, for one, on a French keyboard. */
const WITHIN_TEXT = ['Shift', 'CapsLock', 'Alt', 'AltGraph', 'Control', 'Dead'];
const NUMBER = /^\d{1,2}$/;

/**
 * Reports a number from 1 to 99, wherever on the page it is typed. Other text is stray, and the Enter
 * that ends it presses nothing. A barcode may begin with digits and must not change the sale, so a
 * number is reported only after a pause, or just before the next press acts on it.
 */
export function useTypedNumber(onNumber: (number: number) => void, onStrayText: () => void): void {
  const reportNumber = useEffectEvent(onNumber);
  const reportStrayText = useEffectEvent(onStrayText);
  useEffect(() => {
    let last = { text: '', at: 0 };
    let unreported: number | null = null;
    let pause: number | undefined;

    function awaitPause(number: number | null): void {
      clearTimeout(pause);
      unreported = number;
      if (number) pause = window.setTimeout(report, SCANNED_KEY_MS);
    }

    function report(): void {
      if (unreported) reportNumber(unreported);
      awaitPause(null);
    }

    function onKeyDown(event: KeyboardEvent): void {
      const { key, timeStamp, target, ctrlKey, metaKey, altKey, repeat } = event;
      if (WITHIN_TEXT.includes(key) || repeat || (target as Element).closest('dialog')) return;
      const before = timeStamp - last.at < NEXT_KEY_MS ? last.text : '';
      const isText = /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;
      last = { text: isText ? before + key : '', at: timeStamp };

      if (isText) {
        awaitPause(NUMBER.test(last.text) ? Number(last.text) : null);
        // A list that has the focus would jump to an option that begins with the digit.
        if (unreported) event.preventDefault();
      } else if (key === 'Enter' && before.length > 1 && !NUMBER.test(before)) {
        event.preventDefault();
        event.stopPropagation();
        reportStrayText();
      } else if (unreported) {
        // Reporting moves the focus, and the key is meant for the button that gets it.
        event.stopPropagation();
        report();
      }
    }

    const listening = new AbortController();
    // Capturing comes before the map, which would take Enter as a press on the seat in focus.
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', report, options);
    return () => {
      listening.abort();
      awaitPause(null);
    };
  }, []);
}
