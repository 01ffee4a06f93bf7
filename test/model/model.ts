// What Usher promises, as plainly as it can be said. It shares no code with the service: a seat's
// status is worked out afresh from the list of sales each time.

export const HOLD_MS = 100_000;
export const CAP = 4;
/** The index of a show that has ended. */
export const OVER = 2;
export const SOFA = ['B1', 'B2'];
/** The limits of a code that both shows share. */
export const CODE = { maxOrders: 2, maxTickets: 3, maxOrdersPerCustomer: 1 };

export class Model {
  now = 0;
  sales = [];
  blocked = new Set<string>();
  /** When each seat that is set aside returns to general sale. */
  setAside = new Map<string, number>();
  lateSeats: string[] = [];
  tillOnly = new Set<number>();
  cashierMaySell = true;
  keys = new Map();

  statusOf(sale) {
    return sale.status === 'ACTIVE' && this.now >= sale.expiresAt ? 'EXPIRED' : sale.status;
  }

  /** The seats that a sale has now. */
  seatsOf(sale): string[] {
    if (sale.status === 'CONFIRMED') return this.now >= sale.payBy ? [] : sale.tickets;
    return this.statusOf(sale) === 'ACTIVE' ? sale.seats : [];
  }

  taken(show: number) {
    const taken = {};
    for (const seat of this.blocked)
      if (seat.startsWith(`${show}:`)) taken[seat.slice(2)] = 'BLOCKED';
    for (const [seat, returnsAt] of this.setAside)
      if (seat.startsWith(`${show}:`) && this.now < returnsAt) taken[seat.slice(2)] = 'BLOCKED';
    for (const sale of this.sales.filter((sale) => sale.show === show)) {
      for (const seat of this.seatsOf(sale))
        taken[seat] = sale.status === 'ACTIVE' || sale.payBy ? 'HELD' : 'BOOKED';
    }
    if (show === OVER) for (const seat of this.lateSeats) taken[seat] = 'BOOKED';
    return taken;
  }

  hold(who: number, show: number, seats: string[], key?: string) {
    const earlier = this.keys.get(`${who}:${key}`);
    const input = JSON.stringify([show, seats]);
    if (earlier) return earlier.input === input ? earlier.sale : 'IDEMPOTENCY_KEY_REUSED';

    const sale = {
      who,
      show,
      seats: [],
      status: 'ACTIVE',
      createdAt: this.now,
      expiresAt: this.now + HOLD_MS,
    };
    const refusal = this.whyNot(sale, seats);
    if (refusal) return refusal;
    sale.seats = seats;
    this.sales.push(sale);
    if (key) this.keys.set(`${who}:${key}`, { input, sale });
    return sale;
  }

  /** Adds the seats that the hold has not, and removes those that it has. */
  toggle(who: number, sale, toggled: string[]) {
    const seats = [
      ...sale.seats.filter((seat) => !toggled.includes(seat)),
      ...toggled.filter((seat) => !sale.seats.includes(seat)),
    ];
    const refusal =
      this.whyNotActive(who, sale) ??
      (seats.length === 0 ? 'INVALID_INPUT' : this.whyNot(sale, seats)) ??
      (sale.hasCode ? this.whyNoUse(sale, seats) : undefined);
    return refusal ?? Object.assign(sale, { seats });
  }

  setCode(who: number, sale, hasCode: boolean) {
    const refusal =
      this.whyNotActive(who, sale) ?? (hasCode ? this.whyNoUse(sale, sale.seats) : undefined);
    return refusal ?? Object.assign(sale, { hasCode });
  }

  extend(who: number, sale) {
    const limit = sale.createdAt + 2 * HOLD_MS;
    const refusal =
      this.whyNotActive(who, sale) ?? (sale.expiresAt === limit ? 'HOLD_LIMIT_REACHED' : null);
    return refusal ?? Object.assign(sale, { expiresAt: Math.min(this.now + HOLD_MS, limit) });
  }

  release(who: number, sale) {
    const refusal = this.whyNotActive(who, sale);
    if (refusal === 'HOLD_EXPIRED' || refusal === 'HOLD_RELEASED') return sale;
    return refusal ?? Object.assign(sale, { status: 'RELEASED' });
  }

  confirm(who: number, sale) {
    const refusal = this.whyNotActive(who, sale);
    if (refusal === 'HOLD_ALREADY_CONFIRMED') return sale;
    return refusal ?? Object.assign(sale, { status: 'CONFIRMED', tickets: sale.seats });
  }

  cancel(who: number, sale, seats: string[] = sale.seats) {
    if (sale.who !== who) return 'NOT_FOUND';
    if (splitsSofa(sale.tickets.filter((seat) => seats.includes(seat)))) return 'GROUP_INCOMPLETE';
    return Object.assign(sale, { tickets: sale.tickets.filter((seat) => !seats.includes(seat)) });
  }

  /** Staff keep seats for a caller, who is a new customer each time and never comes to pay. */
  reserve(show: number, seats: string[], hasCode: boolean, payBy: number) {
    const sale = {
      who: Symbol(),
      show,
      seats,
      tickets: seats,
      status: 'CONFIRMED',
      hasCode,
      payBy,
    };
    const refusal = this.whyNotKept(sale);
    if (!refusal) this.sales.push(sale);
    return refusal ?? sale;
  }

  /** The new deadline is hours away, which no run reaches. */
  reinstate(sale) {
    if (this.now < sale.payBy) return sale;
    return this.whyNotKept(sale) ?? Object.assign(sale, { payBy: Infinity });
  }

  /** The cashier's sale of seats in the show that is over. */
  sellLate(seats: string[]) {
    if (!this.cashierMaySell) return 'FORBIDDEN';
    if (seats.some((seat) => this.taken(OVER)[seat])) return 'SEATS_UNAVAILABLE';
    if (splitsSofa(seats)) return 'GROUP_INCOMPLETE';
    this.lateSeats.push(...seats);
    return undefined;
  }

  block(show: number, seat: string, isBlocked: boolean) {
    for (const label of SOFA.includes(seat) ? SOFA : [seat]) {
      this.blocked[isBlocked ? 'add' : 'delete'](`${show}:${label}`);
    }
  }

  setAsideFor(ms: number, show: number, seat: string) {
    for (const label of SOFA.includes(seat) ? SOFA : [seat]) {
      this.setAside.set(`${show}:${label}`, this.now + ms);
    }
  }

  /** The service chooses the new seats. The other hall has none of this show's blocks. */
  move(show: number, reseat: (sale) => string[], setAside: [seat: string, returnsAt: number][]) {
    for (const seat of this.setAside.keys())
      if (seat.startsWith(`${show}:`)) this.setAside.delete(seat);
    for (const [seat, returnsAt] of setAside) this.setAsideFor(returnsAt - this.now, show, seat);
    for (const seat of this.blocked) if (seat.startsWith(`${show}:`)) this.blocked.delete(seat);
    for (const sale of this.sales.filter((sale) => sale.show === show)) {
      const from = this.seatsOf(sale);
      const to = from.length > 0 ? reseat(sale) : [];
      const moved = (seat: string) => to[from.indexOf(seat)] ?? seat;
      sale.seats = sale.seats.map(moved);
      sale.tickets &&= sale.tickets.map(moved);
    }
  }

  private whyNotActive(who: number, sale) {
    if (sale.who !== who) return 'NOT_FOUND';
    const codes = {
      CONFIRMED: 'HOLD_ALREADY_CONFIRMED',
      RELEASED: 'HOLD_RELEASED',
      EXPIRED: 'HOLD_EXPIRED',
    };
    return codes[this.statusOf(sale)];
  }

  private whyNotKept(sale) {
    if (sale.tickets.some((seat) => this.taken(sale.show)[seat])) return 'SEATS_UNAVAILABLE';
    if (splitsSofa(sale.tickets)) return 'GROUP_INCOMPLETE';
    return sale.hasCode ? this.whyNoUse(sale, sale.tickets) : undefined;
  }

  private whyNoUse(sale, seats: string[]) {
    const others = this.sales.filter(
      (other) => other !== sale && other.hasCode && this.seatsOf(other).length > 0,
    );
    const isOver =
      others.length >= CODE.maxOrders ||
      others.flatMap((other) => this.seatsOf(other)).length + seats.length > CODE.maxTickets ||
      others.filter((other) => other.who === sale.who).length >= CODE.maxOrdersPerCustomer;
    return isOver ? 'CODE_USED_UP' : undefined;
  }

  private whyNot(sale, seats: string[]) {
    if (this.tillOnly.has(sale.show) && seats.some((seat) => !sale.seats.includes(seat)))
      return 'NOT_FOUND';
    const others = this.sales.filter(
      (other) => other !== sale && other.who === sale.who && other.show === sale.show,
    );
    if (others.flatMap((other) => this.seatsOf(other)).length + seats.length > CAP)
      return 'TOO_MANY_SEATS';
    if (seats.some((seat) => this.taken(sale.show)[seat] && !sale.seats.includes(seat)))
      return 'SEATS_UNAVAILABLE';
    return splitsSofa(seats) ? 'GROUP_INCOMPLETE' : undefined;
  }
}

function splitsSofa(seats: string[]) {
  return SOFA.filter((seat) => seats.includes(seat)).length === 1;
}
