export type Row = Record<string, string | number>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function rounded(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
}

/** The median of several runs, with the least and the most. */
export function withSpread(values: readonly number[]): string {
  return `${rounded(median(values))} (${rounded(Math.min(...values))}–${rounded(Math.max(...values))})`;
}

export function printTable(title: string, rows: readonly Row[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const cells = rows.map((row) =>
    columns
      .map((name) => row[name] ?? '')
      .map((cell) => (typeof cell === 'number' ? rounded(cell) : cell)),
  );
  const lines = [columns, columns.map(() => '---'), ...cells].map(
    (line) => `| ${line.join(' | ')} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
