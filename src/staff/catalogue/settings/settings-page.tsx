import { type ReactNode, useState } from 'react';
import { useUsher } from 'usher-react';
import { useQuery } from '../../../ui/queries.ts';
import { useAction } from '../../api.ts';
import {
  type CinemaSettingsFragment as Settings,
  SettingsDocument,
  UpdateCinemaDocument,
  VenueDocument,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Page } from '../../ui/page.tsx';
import { useEditor } from '../use-editor.ts';
import { SettingsFields } from './settings-fields.tsx';
import './settings.css';
import { askAbout, sideEffects } from './side-effects.ts';
import { areIndependent, typedIn, versionOf } from './values.ts';

export function SettingsPage(): ReactNode {
  const query = useQuery(SettingsDocument, { cinemaId: useStaff().cinema.id });
  return (
    <Page title="Settings">
      {query.data?.cinema ? <SettingsForm cinema={query.data.cinema} /> : <Loading query={query} />}
    </Page>
  );
}

function SettingsForm({ cinema }: { cinema: Settings }): ReactNode {
  const cinemaId = cinema.id;
  const usher = useUsher();
  const [isSaved, setIsSaved] = useState(false);
  const editor = useEditor({
    opened: versionOf(cinema),
    load: () =>
      usher
        .request(SettingsDocument, { cinemaId })
        .then((data) => data.cinema && versionOf(data.cinema)),
    areIndependent,
  });

  const save = useAction(async (_, values: FormData) => {
    setIsSaved(false);
    const typed = typedIn(values);
    const venue = await usher.request(VenueDocument, { cinemaId });
    askAbout(values, sideEffects(editor.seen, typed, venue.cinema?.priceLists ?? []));
    await editor.save(typed, (changes, expectedRevision) => {
      const { latitude, longitude } = typed;
      const position = ('latitude' in changes || 'longitude' in changes) && { latitude, longitude };
      const input = { ...changes, ...position, cinemaId, expectedRevision };
      return usher.request(UpdateCinemaDocument, { input });
    });
    await editor.reopen(typed);
    setIsSaved(true);
  });
  const saved = <span role="status">{isSaved && <span className="tag good">Saved</span>}</span>;

  return (
    <div className="settings">
      <Form action={save} submit="Save" beside={saved} onChange={() => setIsSaved(false)}>
        <SettingsFields key={editor.key} start={editor.start} />
      </Form>
    </div>
  );
}
