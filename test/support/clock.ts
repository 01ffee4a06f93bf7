/** Stands still until it is moved. Nodes that are given the same one move together. */
export class TestClock {
  #ms: number;

  constructor(start: Date | string = new Date()) {
    this.#ms = new Date(start).getTime();
  }

  now() {
    return new Date(this.#ms);
  }

  set(time: Date | string | number) {
    this.#ms = new Date(time).getTime();
  }

  advance({ days = 0, hours = 0, minutes = 0, seconds = 0, ms = 0 }) {
    this.#ms += (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000 + ms;
  }
}
