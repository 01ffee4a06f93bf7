import { useState } from 'react';
import { accepted, Problem } from '../api.ts';
import { Warning } from '../ui/warning.tsx';

/** One revision of something that staff edit, such as a show or a price list. */
export interface Version<Values> {
  readonly revision: number;
  /** The values as the form holds them. */
  readonly values: Values;
  /** The same values in words for a person, by the name of each part. */
  readonly words: Readonly<Record<string, string>>;
}

interface Options<Values> {
  readonly opened: Version<Values>;
  /** Fetches the latest version, or nothing if it has been deleted. */
  readonly load: () => Promise<Version<Values> | null | undefined>;
  /** Whether the two edits can both stand without asking. */
  readonly areIndependent?: (mine: Partial<Values>, theirs: Partial<Values>) => boolean;
}

type Send<Values> = (
  changes: Partial<Values>,
  expectedRevision: number,
) => Promise<{ result: object }>;

export interface Editor<Values> {
  /** What the fields start with. They start again whenever `key` changes. */
  readonly start: Values;
  readonly key: number;
  readonly seen: Values;
  /** Throws a `Warning` that lists what a colleague has changed since `seen`. */
  readonly save: (typed: Values, send: Send<Values>) => Promise<void>;
  /** For a form that stays open once it is saved. */
  readonly reopen: (typed: Values) => Promise<void>;
}

/** Sends only what was edited, with the revision that the editor saw, so no edit undoes another. */
export function useEditor<Values extends object>(options: Options<Values>): Editor<Values> {
  const { opened, load, areIndependent } = options;
  const [state, setState] = useState({ seen: opened, start: opened.values, key: 0 });

  async function latest(): Promise<Version<Values>> {
    const version = await load();
    if (!version) throw new Problem('Somebody has deleted this since you opened it.');
    return version;
  }

  function show(seen: Version<Values>, start: Values, typed: Values): void {
    const isAsTyped = Object.keys(changesBetween(start, typed)).length === 0;
    setState(({ key }) => ({ seen, start, key: isAsTyped ? key : key + 1 }));
  }

  async function save(typed: Values, send: Send<Values>): Promise<void> {
    const mine = changesBetween(state.seen.values, typed);
    let seen = state.seen;
    for (;;) {
      const answer = await send(mine, seen.revision);
      if (!('code' in answer.result) || answer.result.code !== 'EDITED_MEANWHILE') {
        accepted(answer);
        return;
      }
      const current = await latest();
      const news = differences(seen.words, current.words);
      const theirs = changesBetween(seen.values, current.values);
      if (news.length > 0 && !areIndependent?.(mine, theirs)) {
        show(current, { ...current.values, ...mine }, typed);
        throw new Warning('This was changed while you were editing', [
          ...news,
          'Nothing of yours is saved yet. Check the form, then send it again.',
        ]);
      }
      seen = current;
    }
  }

  async function reopen(typed: Values): Promise<void> {
    const current = await latest();
    show(current, current.values, typed);
  }

  return { start: state.start, key: state.key, seen: state.seen.values, save, reopen };
}

function changesBetween<Values extends object>(before: Values, after: Values): Partial<Values> {
  const edited = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Values]),
  );
  return Object.fromEntries(edited) as Partial<Values>;
}

export function shareNoField(mine: object, theirs: object): boolean {
  return !Object.keys(mine).some((name) => name in theirs);
}

function differences(
  before: Version<unknown>['words'],
  after: Version<unknown>['words'],
): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => `${name}: ${after[name] || 'none'} (was ${before[name] || 'none'})`);
}
