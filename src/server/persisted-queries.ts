import { hash } from 'node:crypto';
import { GraphQLError } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { badRequest } from './request-errors.ts';

const MAX_KEPT_CHARACTERS = 2_000_000;

const persistedQuery = z.object({ version: z.literal(1), sha256Hash: z.string() });

/**
 * Automatic persisted queries: a client sends a document's SHA-256, and the document itself only
 * when told that this node does not know it.
 */
export function persistedQueries(): Plugin {
  const documents = new LRUCache<string, string>({
    max: 1000,
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (document) => document.length || 1,
  });
  return {
    onParams({ params, setParams }) {
      const given: unknown = params.extensions?.persistedQuery;
      if (given == null) return;
      const sha256 = persistedQuery.safeParse(given).data?.sha256Hash.toLowerCase();
      if (sha256 === undefined)
        throw badRequest('persistedQuery needs version 1 and a sha256Hash.');

      const sent: unknown = params.query;
      if (typeof sent === 'string') {
        if (hash('sha256', sent) !== sha256) {
          throw badRequest('sha256Hash is not the SHA-256 of the query.');
        }
        documents.set(sha256, sent);
      } else if (!sent) {
        const query = documents.get(sha256);
        if (query === undefined) throw notKnown();
        setParams({ ...params, query });
      }
    },
  };
}

/** Clients recognise this very message, and answer it by sending the document. */
function notKnown(): GraphQLError {
  const extensions = { code: 'PERSISTED_QUERY_NOT_FOUND', http: { status: 200 } };
  return new GraphQLError('PersistedQueryNotFound', { extensions });
}
