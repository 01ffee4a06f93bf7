import { type ReactNode, useEffect, useRef } from 'react';
import { useSearchParams } from 'wouter';
import { formatTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { DoorShowsDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { useTitle } from '../ui/page.tsx';
import { Camera } from './camera.tsx';
import './door.css';
import { Turnout } from './turnout.tsx';
import { useScans } from './use-scans.ts';
import { VerdictPanel } from './verdict-panel.tsx';

const HOUR_MS = 60 * 60 * 1000;

export function DoorPage(): ReactNode {
  const { cinema, now } = useStaff();
  useTitle(`Door · ${cinema.name}`);
  const [search, setSearch] = useSearchParams();
  const shows = useQuery(DoorShowsDocument, { cinemaId: cinema.id }).data?.shows.nodes ?? [];
  const within = (hours: number): typeof shows =>
    shows.filter((show) => Date.parse(show.startsAt) - Date.parse(now) <= hours * HOUR_MS);
  const chosen = shows.find((show) => show.id === search.get('show'));
  const { verdict, scan, undo } = useScans(chosen?.id ?? null);
  const admitting = chosen ? [chosen] : within(2);

  return (
    <div className="door stack">
      <div className="door-choice">
        <h1>Door</h1>
        <select
          className="input"
          aria-label="Admit to"
          value={chosen?.id ?? ''}
          onChange={({ target }) => setSearch(target.value && { show: target.value })}
        >
          <option value="">Any show that is on or about to be</option>
          {within(18).map(({ id, startsAt, movie, hall }) => (
            <option key={id} value={id}>
              {formatTime(startsAt, cinema)} {movie.title}, {hall.name}
            </option>
          ))}
        </select>
      </div>
      <div className="answer">
        <VerdictPanel verdict={verdict} />
        {(verdict.kind === 'admitted' || verdict.kind === 'passed') && (
          <button className="button compact" onClick={() => undo(verdict.ticket.code)}>
            Undo
          </button>
        )}
        {verdict.kind === 'unanswered' && (
          <button className="button compact" onClick={verdict.retry}>
            Try again
          </button>
        )}
      </div>
      <Camera onCode={scan} />
      <CodeEntry onCode={scan} />
      <ul className="stack" aria-label="How many are in">
        {admitting.map((show) => (
          <Turnout key={show.id} show={show} />
        ))}
      </ul>
    </div>
  );
}

function CodeEntry({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  // A scanner types wherever the focus is, and its Enter would press the button last touched.
  useEffect(() => {
    function takeTyping({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      if (/^[a-z\d]$/i.test(key) && !ctrlKey && !metaKey)
        input.current?.focus({ preventScroll: true });
    }
    addEventListener('keydown', takeTyping);
    return () => removeEventListener('keydown', takeTyping);
  }, []);

  return (
    <form
      className="code-entry"
      onSubmit={(event) => {
        event.preventDefault();
        const code = input.current?.value.trim();
        event.currentTarget.reset();
        if (code) onCode(code);
        scrollTo(0, 0);
      }}
    >
      <input
        ref={input}
        className="input"
        aria-label="Ticket code"
        placeholder="Ticket code"
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <button className="button">Check</button>
    </form>
  );
}
