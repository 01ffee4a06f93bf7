import { type ReactNode, use, useMemo } from 'react';
import { SeatPicker, type SeatPickerProps } from 'usher-react';
import { WordingContext } from '../../ui/wording.ts';
import { useSiteMessages } from '../messages.ts';
import { showPath, signInPath } from '../paths.ts';

/** Signs customers in here if it can. Otherwise the link says that it leads to the cinema's site. */
export function SitePicker({
  offersSignIn,
  ...picker
}: SeatPickerProps & { offersSignIn: boolean }): ReactNode {
  const wording = use(WordingContext);
  const signIn = useSiteMessages().signInElsewhere;
  const elsewhere = useMemo(
    () => ({ ...wording, messages: { ...wording.messages, signIn } }),
    [wording, signIn],
  );
  if (offersSignIn)
    return <SeatPicker {...picker} signInUrl={signInPath(showPath({ id: picker.showId }))} />;
  return (
    <WordingContext value={elsewhere}>
      <SeatPicker {...picker} />
    </WordingContext>
  );
}
