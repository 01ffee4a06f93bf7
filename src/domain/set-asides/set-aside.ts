import type { Caller } from '../caller.ts';
import type { Layout } from '../seating/layout.ts';
import type { Seat } from '../seating/seat.ts';

/** Seats of a show that are kept for one partner, or for whoever has a code. */
export interface SetAside {
  readonly id: string;
  readonly name: string;
  readonly labels: readonly string[];
  readonly partnerId: string | null;
  readonly code: string | null;
  /** When the seats go on general sale. Null keeps them until staff return them. */
  readonly returnsAt: Date | null;
  /** Set only in the view of a show that `withOpened` makes. */
  readonly isOpen?: true;
}

interface Seating {
  readonly show: { readonly setAsides: readonly SetAside[] };
  readonly layout: Layout;
}

/** A set-aside ends at its time, whether or not its row has been removed. */
export function isStanding({ returnsAt }: SetAside, now: Date): boolean {
  return returnsAt === null || now < returnsAt;
}

/** The set-aside that has this seat. A sofa counts whole, even one that a later plan has joined. */
export function setAsideOf({ show, layout }: Seating, seat: Seat, now: Date): SetAside | undefined {
  return show.setAsides.find(
    (setAside) =>
      isStanding(setAside, now) &&
      layout.groupOf(seat).some(({ label }) => labelSetOf(setAside).has(label)),
  );
}

/** The show as somebody sees it for whom these set-asides are meant, such as their code's holder. */
export function withOpened<Show extends Seating['show']>(
  show: Show,
  isMeant: (setAside: SetAside) => boolean,
): Show {
  const setAsides = show.setAsides.map((it) => (isMeant(it) ? { ...it, isOpen: true } : it));
  return { ...show, setAsides };
}

function isOpenTo(caller: Caller, { isOpen, partnerId }: SetAside): boolean {
  return isOpen ?? caller?.id === partnerId;
}

export function isKeptFrom(caller: Caller, seating: Seating, seat: Seat, now: Date): boolean {
  if (seating.show.setAsides.length === 0) return false;
  const setAside = setAsideOf(seating, seat, now);
  return setAside !== undefined && !isOpenTo(caller, setAside);
}

/** A seat map asks about every seat, so each list of labels is indexed once. */
const labelSets = new WeakMap<SetAside, ReadonlySet<string>>();

function labelSetOf(setAside: SetAside): ReadonlySet<string> {
  const labels = labelSets.get(setAside) ?? new Set(setAside.labels);
  labelSets.set(setAside, labels);
  return labels;
}
