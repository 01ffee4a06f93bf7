import type { ReactNode } from 'react';
import type { FindingFragment } from '../generated/operations.ts';
import { Table } from '../ui/table.tsx';

const MOST_LINES_LISTED = 5;

/** What the upload form calls each of the API's options. */
export const OPTION_LABELS = {
  dateOrder: 'Read 01/02 as',
  dropMissing: 'Cancel unsold shows that the file lacks, in its halls and days',
  keepPrices: 'Shows that are already scheduled keep their prices',
  moveSold: 'Move shows that have bookings, and write to those customers',
  priceListName: 'Price list',
};

/** A finding that repeats is told once, with its lines. */
export function Findings(props: {
  label: string;
  findings: readonly FindingFragment[];
}): ReactNode {
  const linesOf = new Map<string, number[]>();
  for (const finding of props.findings) {
    const words = wordsOf(finding);
    linesOf.set(words, [...(linesOf.get(words) ?? []), ...(finding.line ? [finding.line] : [])]);
  }
  return (
    <Table
      label={`${props.label}s`}
      rows={[...linesOf]}
      keyOf={([words]) => words}
      columns={[
        { title: 'Line', cell: ([, lines]) => listed(lines) },
        { title: props.label, cell: ([words]) => words },
      ]}
    />
  );
}

function wordsOf({ message, option }: FindingFragment): string {
  const label = Object.entries(OPTION_LABELS).find(([name]) => name === option)?.[1];
  return label ? `${message} See “${label}” above.` : message;
}

function listed(lines: readonly number[]): string {
  const more = lines.length - MOST_LINES_LISTED;
  const first = lines.slice(0, MOST_LINES_LISTED).join(', ');
  return more > 0 ? `${first} and ${more} more` : first || '–';
}
