import { type ReactNode, useEffect, useRef } from 'react';
import { useSearchParams } from 'wouter';
import { useQuery } from '../../ui/queries.ts';
import { type DoorShowFragment, DoorShowsDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { useTitle } from '../ui/page.tsx';
import { Camera } from './camera.tsx';
import './door.css';
import { FoundParties, RestOfParty, startOf } from './parties.tsx';
import { Turnout } from './turnout.tsx';
import { useScans } from './use-scans.ts';
import { VerdictPanel } from './verdict-panel.tsx';

const DOORS_OPEN_MS = 2 * 60 * 60 * 1000;

export function DoorPage(): ReactNode {
  const { cinema, now } = useStaff();
  useTitle(`Door · ${cinema.name}`);
  const [search, setSearch] = useSearchParams();
  const { data } = useQuery(DoorShowsDocument, { cinemaId: cinema.id });
  const dayEndsAt = data?.cinema?.tradingDay.endsAt ?? now;
  const isOpen = ({ startsAt }: DoorShowFragment): boolean =>
    Date.parse(startsAt) - Date.parse(now) <= DOORS_OPEN_MS;
  // A chosen show admits at any hour, so a later day's show must not be on offer.
  const shows = data?.shows.nodes.filter((show) => show.startsAt < dayEndsAt || isOpen(show)) ?? [];
  const chosen = shows.find((show) => show.id === search.get('show'));
  const { verdict, scan, enter, admit, undo } = useScans(cinema.id, chosen?.id ?? null);
  const admitting = chosen ? [chosen] : shows.filter(isOpen);
  const admission = verdict.kind === 'admitted' || verdict.kind === 'passed' ? verdict : null;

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
          {shows.map((show) => (
            <option key={show.id} value={show.id}>
              {startOf(show, cinema, now)} {show.movie.title}, {show.hall.name}
            </option>
          ))}
        </select>
      </div>
      <div className="answer">
        <VerdictPanel verdict={verdict} />
        {admission && (
          <button className="button compact" onClick={() => undo(admission)}>
            Undo
          </button>
        )}
        {verdict.kind === 'unanswered' && (
          <button className="button compact" onClick={verdict.retry}>
            Try again
          </button>
        )}
      </div>
      {admission && <RestOfParty party={admission.party} onAdmit={admit} />}
      {verdict.kind === 'found' && <FoundParties parties={verdict.parties} onAdmit={admit} />}
      <Camera onCode={scan} />
      <CodeEntry onCode={enter} />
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

  // Send all typing to the code field. A scanner types wherever the focus is, and its Enter would
  // press the button last touched.
  useEffect(() => {
    function takeTyping({ key, ctrlKey, metaKey }: KeyboardEvent): void {
      // On another keyboard layout, a code may begin with any character.
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey) input.current?.focus({ preventScroll: true });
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
        aria-label="Ticket code, name or booking number"
        placeholder="Code, name or number"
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
