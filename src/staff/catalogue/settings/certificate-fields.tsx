import { type ReactNode, useState } from 'react';
import { Problem } from '../../api.ts';
import type { CinemaSettingsFragment } from '../../generated/operations.ts';
import { Field } from '../../ui/fields.tsx';
import { textOf } from '../../ui/form.tsx';
import { Glyph } from '../../ui/glyph.tsx';

type Rules = CinemaSettingsFragment['certificateRules'];

export function CertificateFields({ rules }: { rules: Rules }): ReactNode {
  const [rowCount, setRowCount] = useState(Math.max(1, rules.length));
  return (
    <div className="certificates stack">
      {Array.from({ length: rowCount }, (_, index) => (
        <fieldset key={index} className="fields" aria-label={`Rule ${index + 1}`}>
          <Field
            label="Certificate"
            name={`certificateRules[${index}].certificate`}
            defaultValue={rules[index]?.certificate}
          />
          <Field
            label="Ticket types not sold"
            name={`certificateRules[${index}].ticketTypes`}
            defaultValue={rules[index]?.ticketTypes.join(', ')}
          />
        </fieldset>
      ))}
      <div className="row">
        <button type="button" className="button compact" onClick={() => setRowCount(rowCount + 1)}>
          <Glyph name="plus" /> Add a rule
        </button>
        <span className="small muted">
          Put commas between ticket types. Empty a rule to remove it.
        </span>
      </div>
    </div>
  );
}

export function rulesIn(values: FormData): Rules {
  const paths = [...values.keys()].flatMap((name) => /^(.+)\.certificate$/.exec(name)?.[1] ?? []);
  return paths.flatMap((path) => {
    const certificate = textOf(values, `${path}.certificate`);
    const ticketTypes = (textOf(values, `${path}.ticketTypes`) ?? '')
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    if (certificate && ticketTypes.length > 0) return { certificate, ticketTypes };
    if (certificate) throw new Problem('Name a ticket type, such as Child', `${path}.ticketTypes`);
    if (ticketTypes.length > 0)
      throw new Problem('Name a certificate, such as 18', `${path}.certificate`);
    return [];
  });
}
