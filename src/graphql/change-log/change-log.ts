import type { ChangeLogEntry } from '../../db/generated/client.ts';
import {
  fieldChangesOf,
  listChanges,
  type FieldChange,
} from '../../features/change-log/change-log.ts';
import { builder } from '../builder.ts';
import { AFTER, connectionOf, FIRST } from '../paging.ts';
import { orError } from '../refusals.ts';

const FieldChangeType = builder.objectRef<FieldChange>('FieldChange').implement({
  description: 'One value that changed. A password or a PIN reads only as "secret".',
  fields: (t) => ({
    field: t.exposeString('field', { description: 'Its name as it is stored, such as onlineFee.' }),
    from: t.exposeString('from', { nullable: true, description: 'The old value, as JSON.' }),
    to: t.exposeString('to', { nullable: true, description: 'The new value, as JSON.' }),
  }),
});

const ChangeActionType = builder.enumType('ChangeAction', {
  description: 'What was done to a thing.',
  values: {
    ADDED: { description: 'It is new.' },
    CHANGED: { description: 'Some of its values changed.' },
    REMOVED: { description: 'It is gone.' },
  },
});

const ChangeLogEntryType = builder.objectRef<ChangeLogEntry>('ChangeLogEntry').implement({
  description: 'One change to one thing, recorded in the transaction that made it.',
  fields: (t) => ({
    id: t.id({ description: "The entry's id.", resolve: ({ id }) => String(id) }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    actorId: t.exposeID('actorId', {
      nullable: true,
      description: 'The person or key that made it. Null if nobody did so through the API.',
    }),
    actorName: t.exposeString('actorName', { nullable: true, description: 'Their name then.' }),
    kind: t.exposeString('kind', {
      description: 'What was changed, such as Show, Cinema, PriceList or Person. More may come.',
    }),
    subjectId: t.exposeID('subjectId', { description: "Its id. For a SetAside, the show's." }),
    subjectName: t.exposeString('subjectName', { description: 'Its name after the change.' }),
    action: t.field({
      type: ChangeActionType,
      description: 'What was done to it.',
      resolve: ({ before, after }) => (!before ? 'ADDED' : after ? 'CHANGED' : 'REMOVED'),
    }),
    changes: t.field({
      type: [FieldChangeType],
      description: 'From what to what.',
      resolve: fieldChangesOf,
    }),
  }),
});

builder.queryField('changeLog', (t) =>
  t.field({
    type: connectionOf(ChangeLogEntryType),
    description:
      "Who changed a cinema's shows, prices, settings, halls, films and people, newest first. " +
      'For managers.',
    args: {
      cinemaId: t.arg.id({ required: true, description: "The cinema's id." }),
      subjectId: t.arg.id({ description: 'Only the changes to this show or other thing.' }),
      first: t.arg.int(FIRST),
      after: t.arg.string(AFTER),
    },
    resolve: async (_, args, { services, caller }) =>
      orError(await listChanges(services, caller, args)),
  }),
);
