import type { CodegenConfig } from '@graphql-codegen/cli';
import { stripIgnoredCharacters } from 'graphql';

/** Makes each document a plain, minified string, which a bundler can drop but cannot shorten. */
const minifyDocuments = (_path: string, code: string): string =>
  code.replace(/new TypedDocumentString\(`([^`]+)`[^)]*\)/g, (_, text: string) =>
    JSON.stringify(stripIgnoredCharacters(text)),
  );

/** Declares the one type that is imported, whose package would make every app install graphql. */
const inlineDocumentType = (_path: string, code: string): string =>
  code.replace(
    /^import type \{ DocumentTypeDecoration \}.*/m,
    'interface DocumentTypeDecoration<Data, Variables> { __apiType?: (variables: Variables) => Data }',
  );

/** As text, so that no browser has to load the graphql package. */
const forBrowser = (output: string, ...documents: string[]): CodegenConfig['generates'] => ({
  [output]: {
    documents,
    plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
    config: {
      documentMode: 'string',
      onlyOperationTypes: true,
      avoidOptionals: { field: true },
    },
    hooks: { beforeOneFileWrite: [minifyDocuments, inlineDocumentType] },
  },
});

const LIBRARY = 'packages/usher-react/src';

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'test/generated/operations.ts': {
      documents: 'test/operations/*.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
    },
    ...forBrowser(`${LIBRARY}/generated/operations.ts`, `${LIBRARY}/operations.graphql`),
    // Apart from the picker's, so that a page can draw seats before it loads the checkout.
    ...forBrowser(`${LIBRARY}/generated/shop.ts`, `${LIBRARY}/*/*.graphql`),
    ...forBrowser(
      'src/site/generated/operations.ts',
      'src/site/operations.graphql',
      `${LIBRARY}/film/film.graphql`,
    ),
    ...forBrowser(
      'src/embed/generated/operations.ts',
      'src/embed/operations.graphql',
      `${LIBRARY}/film/film.graphql`,
    ),
    ...forBrowser('src/staff/generated/operations.ts', 'src/staff/operations/*.graphql'),
  },
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    defaultScalarType: 'string',
    scalars: { SafeInt: 'number' },
  },
};

export default config;
