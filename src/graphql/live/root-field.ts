import { getOperationAST, Kind } from 'graphql';
import type { DocumentNode, ExecutionArgs, SelectionSetNode } from 'graphql';

/** A valid subscription has one root field, though perhaps inside fragments. */
export function rootFieldName({ document, operationName }: ExecutionArgs): string | undefined {
  return firstFieldName(document, getOperationAST(document, operationName)?.selectionSet);
}

function firstFieldName(document: DocumentNode, root?: SelectionSetNode): string | undefined {
  const selection = root?.selections[0];
  if (!selection || selection.kind === Kind.FIELD) return selection?.name.value;
  const fragment =
    selection.kind === Kind.INLINE_FRAGMENT
      ? selection
      : document.definitions
          .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
          .find(({ name }) => name.value === selection.name.value);
  return firstFieldName(document, fragment?.selectionSet);
}
