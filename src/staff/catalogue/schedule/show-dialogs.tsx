import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { Link } from 'wouter';
import { formatDateTime } from '../../../ui/dates.ts';
import { Notice } from '../../../ui/notice.tsx';
import { accepted, useAction } from '../../api.ts';
import { useFilms, type Venue } from '../use-catalogue.ts';
import {
  CancelShowDocument,
  CreateShowDocument,
  type SlotFragment,
  UpdateShowDocument,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox, Field } from '../../ui/fields.tsx';
import { Form, textOf } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { ImpactNotice, PlayedNotice, useImpact } from './impact.tsx';
import { saveWaitingRoom } from './sale-fields.tsx';
import { checkedShow, ShowFields, startOf, wallClockOf } from './show-fields.tsx';
import { useShowEditor } from './use-show-editor.ts';

interface Props {
  readonly venue: Venue;
  /** Given the day that the show is now on, if that may have changed. */
  readonly onDone: (day?: string) => void;
}

export function AddShowDialog(props: Props & { day: string; hallId?: string }): ReactNode {
  const { venue, day, hallId, onDone } = props;
  const { cinema, now } = useStaff();
  const { films, error } = useFilms();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const add = useAction(async (usher, values: FormData) => {
    const { wallClock, waitingRoom, ...details } = checkedShow(values, venue, cinema.timeZone);
    const startsAt = startOf(wallClock, cinema.timeZone, now);
    const input = { ...details, startsAt, idempotencyKey };
    const { id } = accepted(await usher.request(CreateShowDocument, { input }));
    if (waitingRoom !== null) await saveWaitingRoom(usher, id, waitingRoom);
    onDone(startsAt.slice(0, 10));
  });

  function content(): ReactNode {
    if (!films) return <Loading query={{ error }} />;
    if (films.length === 0 || venue.priceLists.length === 0) {
      return (
        <Notice title="A show needs a film and a price list">
          <p>
            Add them under <Link href="/films">Films</Link> and <Link href="/prices">Prices</Link>.
          </p>
        </Notice>
      );
    }
    return (
      <Form action={add} submit="Add the show">
        <ShowFields venue={venue} films={films} start={{ wallClock: day, hallId }} />
      </Form>
    );
  }
  return (
    <Dialog title="Add a show" onClose={onDone}>
      {content()}
    </Dialog>
  );
}

export function ShowDialog({ show, venue, onDone }: Props & { show: SlotFragment }): ReactNode {
  const { cinema, now } = useStaff();
  const { films, ...filmsQuery } = useFilms();
  const { impact, error } = useImpact(show.id);
  const editor = useShowEditor(show);
  const [typedStart, setTypedStart] = useState<{ key: number; wallClock: string }>();
  const [isCanceling, setIsCanceling] = useState(false);
  const { wallClock } = typedStart?.key === editor.key ? typedStart : editor.start;
  const isMoved = wallClock !== editor.seen.wallClock;

  const save = useAction(async (usher, values: FormData) => {
    const typed = checkedShow(values, venue, cinema.timeZone);
    await editor.save(typed, async ({ wallClock, waitingRoom, ...changes }, expectedRevision) => {
      const startsAt = wallClock && startOf(wallClock, cinema.timeZone, now);
      const input = { ...changes, showId: show.id, startsAt, expectedRevision };
      const answer = await usher.request(UpdateShowDocument, { input });
      if (waitingRoom !== undefined && !('code' in answer.result)) {
        await saveWaitingRoom(usher, show.id, waitingRoom);
      }
      return answer;
    });
    onDone(typed.wallClock.slice(0, 10));
  });
  const cancel = useAction(async (usher, values: FormData) => {
    const input = {
      showId: show.id,
      reason: textOf(values, 'reason'),
      shareReason: values.has('shareReason'),
      expectedTotal: impact?.refund.amount,
    };
    accepted(await usher.request(CancelShowDocument, { input }));
    onDone();
  });

  function content(): ReactNode {
    if (!films || !impact) return <Loading query={{ error: error ?? filmsQuery.error }} />;
    if (isCanceling) {
      const keep = (
        <button type="button" className="button" onClick={() => onDone()}>
          Keep the show
        </button>
      );
      return (
        <Form key="cancel" action={cancel} submit="Cancel the show" tone="danger" beside={keep}>
          <PlayedNotice show={show} />
          <ImpactNotice impact={impact} of="cancellation" />
          <Field
            label="Reason"
            name="reason"
            hint="Kept with each booking. A cancellation can’t be undone."
            autoFocus
            required
          />
          <Checkbox
            label="Give this reason in the mail to customers"
            name="shareReason"
            defaultChecked
          />
        </Form>
      );
    }
    const toCancel = (
      <button type="button" className="button risky" onClick={() => setIsCanceling(true)}>
        Cancel the show…
      </button>
    );
    return (
      <Form
        action={save}
        submit={isMoved ? 'Move the show' : 'Save'}
        beside={toCancel}
        onChange={(values) => setTypedStart({ key: editor.key, wallClock: wallClockOf(values) })}
      >
        <ShowFields key={editor.key} venue={venue} films={films} start={editor.start} />
        {isMoved && <ImpactNotice impact={impact} of="move" />}
      </Form>
    );
  }
  return (
    <Dialog title={isCanceling ? `Cancel ${show.movie.title}?` : show.movie.title} onClose={onDone}>
      <p className="muted byline">
        {formatDateTime(show.startsAt, cinema)} · {show.hall.name} ·{' '}
        <Link href={`/shows/${show.id}/door-list`}>Who is coming</Link>
        {' · '}
        <Link
          href={`/schedule/move?show=${show.id}&hall=${show.hall.id}&day=${show.localStartsAt.slice(0, 10)}`}
        >
          Move to another hall…
        </Link>
      </p>
      {content()}
    </Dialog>
  );
}
