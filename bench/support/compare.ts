import { printTable, type Row } from './figures.ts';

/** V8 takes this long to finish compiling while it shares two cores with the load. */
const WARM_UP_SECONDS = 10;
const RUN_SECONDS = Array<number>(9).fill(2);

export interface Contender {
  /** The first call is the warm-up. */
  run(seconds: number): Promise<void>;
  /** Stops, checks what was stored, and gives the figures. */
  finish(): Promise<Row>;
}

/** Contenders take turns, so that a slow minute of the machine's falls on all of them. */
export async function compare(
  title: string,
  starts: Record<string, () => Promise<Contender>>,
  runSeconds: readonly number[] = RUN_SECONDS,
): Promise<void> {
  const contenders = new Map<string, Contender>();
  for (const [name, start] of Object.entries(starts)) contenders.set(name, await start());

  for (const seconds of [WARM_UP_SECONDS, ...runSeconds]) {
    for (const contender of contenders.values()) await contender.run(seconds);
  }

  const rows: Row[] = [];
  for (const [name, contender] of contenders) {
    rows.push({ Contender: name, ...(await contender.finish()) });
  }
  printTable(title, rows);
}
