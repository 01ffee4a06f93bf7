import type { ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { useQuery } from '../../ui/queries.ts';
import { useWording } from '../../ui/wording.ts';
import { LanguagesDocument } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import './language-choice.css';
import { chooseLanguage } from './preferred.ts';

/** Each language goes by its own name, so that a reader who is lost in another can find it. */
export function LanguageChoice(): ReactNode {
  const messages = useSiteMessages();
  const present = useWording().language?.tag;
  const languages = useQuery(LanguagesDocument, {}, { refreshInterval: 0 }).data?.languages;
  return (
    <div className="language-choice">
      <Icon name="globe" />
      <span aria-hidden>{present}</span>
      <select
        aria-label={messages.language}
        value={present}
        onChange={({ target }) => chooseLanguage(target.value)}
      >
        {languages?.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
