import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatDay } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { useDayParam } from '../box-office/use-day.ts';
import {
  BoxOfficeReturnDocument,
  FilmsShownDocument,
  FilmWeekDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Tiles } from '../ui/figures.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import './reports.css';
import { ReturnCsvButton, ReturnTable, withNilLines } from './return-lines.tsx';
import { useAmounts } from './use-amounts.ts';

const FULL_DAY = { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' } as const;

export function ReturnPage(): ReactNode {
  const { cinema } = useStaff();
  const cinemaId = cinema.id;
  const { money } = useAmounts();
  const [params, setParams] = useSearchParams();
  const [date, setDate] = useDayParam('week', cinema.tradingDay.date);

  const weekQuery = useQuery(FilmWeekDocument, { cinemaId, date });
  const week = weekQuery.data?.cinema?.filmWeek;
  const filmsQuery = useQuery(FilmsShownDocument, week ? { cinemaId, ...week } : null);
  const films = filmsQuery.data?.salesReport.movies;
  const film = films?.find(({ movie }) => movie.id === params.get('film')) ?? films?.[0];
  const returnQuery = useQuery(
    BoxOfficeReturnDocument,
    week && film ? { cinemaId, movieId: film.movie.id, ...week } : null,
  );
  const figures = returnQuery.data?.boxOfficeReturn;
  const sheet = week &&
    film &&
    figures && {
      ...week,
      title: film.movie.title,
      total: figures.total,
      lines: withNilLines(figures.lines, film.shows),
    };

  return (
    <Page
      title="Box office return"
      subtitle={
        week &&
        `${cinema.name}, ${cinema.city} · ${formatDay(week.fromDate, cinema, FULL_DAY)} to ${formatDay(week.toDate, cinema, FULL_DAY)}`
      }
      actions={
        <>
          {sheet && (
            <>
              <button className="button" onClick={() => print()}>
                Print
              </button>
              <ReturnCsvButton {...sheet} />
            </>
          )}
          <DayStepper by="Week" day={date} onChange={setDate} />
        </>
      }
    >
      {films && film && (
        <div className="field film-choice screen-only">
          <label htmlFor="film">Film</label>
          <select
            id="film"
            value={film.movie.id}
            onChange={({ target }) =>
              setParams({ week: date, film: target.value }, { replace: true })
            }
          >
            {films.map(({ movie }) => (
              <option key={movie.id} value={movie.id}>
                {movie.title}
              </option>
            ))}
          </select>
        </div>
      )}
      {sheet ? (
        <div className="stack box-office-return">
          <h2>
            {sheet.title}{' '}
            {sheet.toDate >= cinema.tradingDay.date && (
              <span className="tag warning">The week is not over</span>
            )}
          </h2>
          <Tiles
            figures={{
              'Net box office': money(sheet.total.net),
              'Gross box office': money(sheet.total.gross),
              'Tax in the gross': money(sheet.total.tax),
              Admissions: sheet.total.admissions.toLocaleString(cinema.locale),
              'Of those, free': sheet.total.complimentaryCount.toLocaleString(cinema.locale),
            }}
          />
          <ReturnTable lines={sheet.lines} />
          <p className="small muted">
            Gross is the price of paid and invoiced tickets after discounts, with no booking fees.
            Net is gross less the tax within it, which is rounded for each ticket.
          </p>
        </div>
      ) : films?.length === 0 ? (
        <p className="empty muted">Nothing is on in this week.</p>
      ) : (
        <Loading query={{ error: weekQuery.error ?? filmsQuery.error ?? returnQuery.error }} />
      )}
    </Page>
  );
}
