// The seat rules as docs/seating.md words them, by trying every set of seats. It reads only
// positions and marks, and shares no code with the product.

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const beside = (a, b) => a !== b && a.section === b.section && a.row === b.row && apart(a, b) < 1.5;

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, n) =>
    subsets(items.slice(n + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

export const spacesIn = (party) => party.filter((seat) => seat.access === 'WHEELCHAIR').length;
export const isOrdinary = (party) => party.every((seat) => seat.access === 'STANDARD');

export function pieces(party) {
  const pairs = party.flatMap((a) => party.filter((b) => beside(a, b))).length / 2;
  return party.length - pairs;
}

export function bruteForce(floor) {
  const all = floor.layout.seats;
  const free = all.filter((seat) => floor.free[seat.index] === 1);
  const groupOf = (seat) =>
    all.filter((other) => other === seat || (seat.group && other.group === seat.group));
  const spacesFor = (seat) =>
    all.filter(
      (other) =>
        seat.access === 'COMPANION' && other.access === 'WHEELCHAIR' && apart(seat, other) < 2.5,
    );

  function placements(size) {
    return subsets(free, size).filter((party) =>
      party.flatMap(groupOf).every((seat) => party.includes(seat)),
    );
  }

  function gaps(party) {
    return free.filter((seat) => {
      const neighbours = free.filter((other) => beside(seat, other));
      if (party.includes(seat) || neighbours.length === 0) return false;
      if (seat.access === 'WHEELCHAIR' || groupOf(seat).length > 1) return false;
      if (spacesFor(seat).length > 0 && !floor.companionsOnSale) return false;
      return neighbours.every((other) => party.includes(other));
    });
  }

  function hasOwnSpace(party, seat) {
    return spacesFor(seat).some((space) => party.includes(space));
  }

  function refusals(party) {
    const soldOut = free.every((seat) => party.includes(seat) || !isOrdinary([seat]));
    const unaccompanied = party.some(
      (seat) => spacesFor(seat).length > 0 && !hasOwnSpace(party, seat),
    );
    const gapIsRefused =
      gaps(party).length > 0 &&
      !floor.allowSingleGaps &&
      spacesIn(party) === 0 &&
      free.length * 10 > all.length &&
      placements(party.length).some(
        (other) =>
          isOrdinary(other) &&
          other.every((seat) => party.some(({ category }) => category === seat.category)) &&
          pieces(other) <= pieces(party) &&
          gaps(other).length === 0,
      );
    return [
      ...(unaccompanied && !floor.companionsOnSale && !soldOut
        ? ['COMPANION_NEEDS_WHEELCHAIR']
        : []),
      ...(gapIsRefused ? ['SINGLE_GAP'] : []),
    ];
  }

  /** Every placement that gives the party what it asked for, and no access seat besides. */
  function granting(wish) {
    return placements(wish.count).filter(
      (party) =>
        spacesIn(party) === wish.wheelchairSpaces &&
        party.every((seat) => wish.accepts(seat.category)) &&
        party.every((seat) => seat.access !== 'COMPANION' || hasOwnSpace(party, seat)),
    );
  }

  return { placements, gaps, refusals, granting };
}
