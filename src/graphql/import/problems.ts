import {
  InvalidFile,
  MAX_LISTED_PROBLEMS,
  type FileProblem,
} from '../../domain/import/problems.ts';
import { builder } from '../builder.ts';
import { RefusalType } from '../refusals.ts';

export const FileProblemType = builder.objectRef<FileProblem>('FileProblem').implement({
  description: 'Something that is wrong in an imported file.',
  fields: (t) => ({
    line: t.exposeInt('line', { nullable: true, description: 'From 1. Null for the whole file.' }),
    column: t.exposeInt('column', {
      nullable: true,
      description: 'From 1: a cell of a CSV, or else a character. Null for the whole line.',
    }),
    message: t.exposeString('message', { description: 'What is wrong, and how to put it right.' }),
    option: t.exposeString('option', {
      nullable: true,
      description: "The import's input field that bears on it, such as `dateOrder`.",
    }),
  }),
});

builder.objectType(InvalidFile, {
  name: 'InvalidFile',
  description: 'INVALID_FILE: an imported file has problems, and nothing was changed.',
  interfaces: [RefusalType],
  fields: (t) => ({
    problems: t.expose('problems', {
      type: [FileProblemType],
      description: `In the order of the file, up to ${MAX_LISTED_PROBLEMS}.`,
    }),
    problemCount: t.exposeInt('problemCount', { description: 'How many there are in all.' }),
  }),
});
