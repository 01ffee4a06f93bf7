import type { ReactNode } from 'react';
import { formatDay, formatTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { METHOD_NAMES } from '../box-office/pay-buttons.tsx';
import { useDayParam } from '../box-office/use-day.ts';
import { type CashLineFragment as Line, CashUpDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Tiles } from '../ui/figures.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { CashCounts } from './cash-counts.tsx';
import { CsvButton } from './csv-button.tsx';
import { LedgerButton } from './ledger-button.tsx';
import './reports.css';
import { useAmounts } from './use-amounts.ts';

const AMOUNTS = [
  ['Taken', 'taken'],
  ['Refunded', 'refunded'],
  ['Balance', 'balance'],
  ['Incl. fees', 'fees'],
  ['Incl. tax', 'tax'],
] as const;

export function CashUpPage(): ReactNode {
  const { cinema } = useStaff();
  const { money, major } = useAmounts();
  const [date, setDate] = useDayParam('day', cinema.tradingDay.date);
  const query = useQuery(
    CashUpDocument,
    { cinemaId: cinema.id, date },
    { refreshInterval: 10_000 },
  );
  const cashUp = query.data?.cashUp;

  const methodOf = ({ method }: Line): string => (method ? METHOD_NAMES[method] : '');
  const figures: Column<Line>[] = [
    { title: 'Payments', kind: 'figure', cell: (line) => line.paymentCount },
    ...AMOUNTS.map(([title, key]): Column<Line> => ({
      title,
      kind: 'figure',
      cell: (line) => (key === 'balance' ? <b>{money(line[key])}</b> : money(line[key])),
    })),
  ];
  const csv = cashUp && [
    ['Day', 'Seller', 'Method', 'Currency', 'Payments', ...AMOUNTS.map(([title]) => title)],
    ...cashUp.bySellerAndMethod.map((line) => [
      ...[date, line.seller ?? '', methodOf(line), cinema.currency, line.paymentCount],
      ...AMOUNTS.map(([, key]) => major(line[key])),
    ]),
  ];

  return (
    <Page
      title="Cash-up"
      subtitle={
        <>
          {formatDay(date, cinema)}
          {cashUp && `, from ${formatTime(cashUp.day.startsAt, cinema)} `}
          {cashUp && (
            <span className={cashUp.isClosed ? 'tag' : 'tag good'}>
              {cashUp.isClosed ? 'Closed' : 'Open'}
            </span>
          )}
        </>
      }
      actions={
        <>
          {csv && <CsvButton fileName={`cash-up-${date}.csv`} rows={csv} />}
          <LedgerButton date={date} />
          <DayStepper day={date} onChange={setDate} />
        </>
      }
    >
      {cashUp ? (
        <>
          <Tiles
            figures={{
              Balance: money(cashUp.total.balance),
              Taken: money(cashUp.total.taken),
              Refunded: money(cashUp.total.refunded),
              'Fees in the balance': money(cashUp.total.fees),
              'Tax in the balance': money(cashUp.total.tax),
            }}
          />
          <div className="part stack cash-lines">
            <h2>By method</h2>
            <Table
              label="By method"
              rows={cashUp.byMethod}
              keyOf={methodOf}
              empty="No money has moved on this day."
              columns={[{ title: 'Method', cell: methodOf }, ...figures]}
            />
          </div>
          {cashUp.byMethod.length > 0 && (
            <div className="part stack cash-lines">
              <h2>By seller</h2>
              <Table
                label="By seller"
                rows={cashUp.bySellerAndMethod}
                keyOf={(_, index) => index}
                columns={[
                  {
                    title: 'Seller',
                    cell: (line) => (
                      <>
                        {line.seller} <span className="tag">{methodOf(line)}</span>
                      </>
                    ),
                  },
                  ...figures,
                ]}
              />
            </div>
          )}
          <CashCounts date={date} cashUp={cashUp} />
          <p className="small muted">
            A refund counts on the day that it is paid.
            {cashUp.giftCardsSold.balance !== 0 &&
              ` These figures include ${money(cashUp.giftCardsSold.balance)} for gift cards sold.`}
            {cashUp.giftCardsSpent.balance !== 0 &&
              ` They leave out tickets for ${money(cashUp.giftCardsSpent.balance)}, with ${money(cashUp.giftCardsSpent.tax)} in tax, that gift cards paid for.`}
            {cashUp.complimentary !== 0 &&
              ` Complimentary tickets, worth ${money(cashUp.complimentary)}, are in none of these figures.`}
          </p>
        </>
      ) : (
        <Loading query={query} />
      )}
    </Page>
  );
}
