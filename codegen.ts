import type { CodegenConfig } from '@graphql-codegen/cli';

const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: {
    'test/generated/operations.ts': {
      documents: 'test/operations/*.graphql',
      plugins: ['typescript', 'typescript-operations', 'typed-document-node'],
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
