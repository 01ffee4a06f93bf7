import { isExecutableDefinitionNode, Kind, Lexer, parse, Source, TokenKind } from 'graphql';
import type { DocumentNode, FieldNode, FragmentDefinitionNode, SelectionSetNode } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { tooComplex, tooLarge } from './errors.ts';

const MAX_CHARACTERS = 100_000;
const MAX_TOKENS = 10_000;
const MAX_BRACKETS = 40;
/** GraphiQL's introspection has 15 levels of fields, and three of fragments. */
const MAX_DEPTH = 25;
const MAX_ALIASES = 100;
const MAX_SPREADS = 200;
const MAX_REPEATS = 50;
const MAX_REPEATS_WITH_ARGUMENTS = 5;
const MAX_SELECTIONS = 10_000;
const MAX_CACHED_CHARACTERS = 500_000;

const NESTING: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/**
 * These limits are part of parsing, so Yoga caches their verdict with the document. As validation
 * rules they would run beside graphql's rule on overlapping fields, which is quadratic in repeats.
 */
export function limitDocumentShape(): Plugin {
  return { onParse: ({ setParseFn }) => setParseFn(parseWithinLimits) };
}

/**
 * A cache bounded by the length of its documents. Yoga's own only count them, whatever their size.
 */
export function cacheByText<T extends object>(): LRUCache<string, T> {
  return new LRUCache<string, T>({
    max: 1000,
    maxSize: MAX_CACHED_CHARACTERS,
    maxEntrySize: MAX_CHARACTERS,
    sizeCalculation: (_, text) => text.length || 1,
  });
}

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

function parseWithinLimits(text: string | Source): DocumentNode {
  const source = typeof text === 'string' ? new Source(text) : text;
  checkTokens(source);
  const document = parse(source);
  checkSelections(document);
  return document;
}

/**
 * Checks size and nesting before parsing, since the parser recurses and could overflow the stack.
 */
function checkTokens(source: Source): void {
  if (source.body.length > MAX_CHARACTERS) throw documentTooLarge(MAX_CHARACTERS, 'characters');
  const lexer = new Lexer(source);
  let brackets = 0;
  for (let tokens = 1; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    if (tokens > MAX_TOKENS) throw documentTooLarge(MAX_TOKENS, 'tokens');
    brackets += NESTING[lexer.token.kind] ?? 0;
    atMost(MAX_BRACKETS, brackets, 'brackets open at once');
  }
}

/** Counts as if each fragment were written out where it is spread. Unused ones count too. */
function checkSelections(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  let selections = 0;

  for (const definition of document.definitions.filter(isExecutableDefinitionNode)) {
    const repeats = new Map<string, number>();
    let aliases = 0;
    let spreads = 0;

    const count = ({ alias, name, arguments: args }: FieldNode, parent: string): string => {
      const key = (alias ?? name).value;
      const path = `${parent} ${key}`;
      const times = (repeats.get(path) ?? 0) + 1;
      repeats.set(path, times);
      atMost(args?.length ? MAX_REPEATS_WITH_ARGUMENTS : MAX_REPEATS, times, `repeats of "${key}"`);
      if (alias) atMost(MAX_ALIASES, ++aliases, 'aliases');
      return path;
    };

    const walk = (set: SelectionSetNode, path: string, above: SelectionSetNode[]): void => {
      // Stop at a cycle of fragments, which validation reports more clearly.
      if (above.includes(set)) return;
      const levels = [...above, set];
      atMost(MAX_DEPTH, levels.length, 'levels of fields and fragments');
      for (const selection of set.selections) {
        atMost(MAX_SELECTIONS, ++selections, 'fields with its fragments written out');
        if (selection.kind === Kind.FIELD) {
          const ownPath = count(selection, path);
          if (selection.selectionSet) walk(selection.selectionSet, ownPath, levels);
        } else {
          atMost(MAX_SPREADS, ++spreads, 'uses of fragments');
          const fragment =
            selection.kind === Kind.INLINE_FRAGMENT
              ? selection
              : fragments.get(selection.name.value);
          if (fragment) walk(fragment.selectionSet, path, levels);
        }
      }
    };
    walk(definition.selectionSet, '', []);
  }
}

function atMost(limit: number, count: number, what: string): void {
  if (count > limit) throw tooComplex(`An operation may have at most ${limit} ${what}.`);
}

function documentTooLarge(limit: number, unit: string): Error {
  return tooLarge(`A document may have at most ${limit} ${unit}. Send long input as variables.`);
}
