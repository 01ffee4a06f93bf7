import type { CodegenConfig } from '@graphql-codegen/cli';

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'test/generated/operations.ts': {
      documents: 'test/operations/*.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
    },
    'packages/usher-react/src/generated/operations.ts': {
      documents: 'packages/usher-react/src/operations.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
      // As text, so that no browser has to load the graphql package.
      config: { documentMode: 'string', onlyOperationTypes: true, avoidOptionals: { field: true } },
    },
  },
  config: {
    useTypeImports: true,
    enumsAsTypes: true,
    defaultScalarType: 'string',
    scalars: { SafeInt: 'number' },
  },
};

export default config;
