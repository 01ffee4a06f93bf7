import type { CodegenConfig } from '@graphql-codegen/cli';

/** As text, so that no browser has to load the graphql package. */
const forBrowser = (folder: string, files = 'operations.graphql'): CodegenConfig['generates'] => ({
  [`${folder}/generated/operations.ts`]: {
    documents: `${folder}/${files}`,
    plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
    config: { documentMode: 'string', onlyOperationTypes: true, avoidOptionals: { field: true } },
  },
});

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'test/generated/operations.ts': {
      documents: 'test/operations/*.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
    },
    ...forBrowser('packages/usher-react/src'),
    ...forBrowser('src/site'),
    ...forBrowser('src/staff', 'operations/*.graphql'),
  },
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    defaultScalarType: 'string',
    scalars: { SafeInt: 'number' },
  },
};

export default config;
