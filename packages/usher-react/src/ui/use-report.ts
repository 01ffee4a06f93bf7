import { useEffect, useRef } from 'react';

/** Tells `listener` of each new value but null and undefined. A new listener is not told again. */
export function useReport<Value>(
  value: Value | null | undefined,
  listener: ((value: Value) => void) | undefined,
): void {
  const latest = useRef(listener);
  useEffect(() => {
    latest.current = listener;
  });
  useEffect(() => {
    if (value != null) latest.current?.(value);
  }, [value]);
}
