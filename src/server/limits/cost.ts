import {
  getNamedType,
  getNullableType,
  getOperationAST,
  isListType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import type {
  ExecutionArgs,
  FieldNode,
  GraphQLField,
  GraphQLNamedType,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { may } from '../../domain/caller.ts';
import type { Context } from '../../graphql/context.ts';
import { fragmentsOf } from './document-shape.ts';
import { tooComplex } from './errors.ts';

const MAX_COST = 1_000_000;
const MAX_MANAGER_COST = 20_000_000;

const PAGE = { usual: 50, most: 100 };
/** What a list without pages is taken to hold. */
const USUAL_LIST_SIZE = 10;
/** Usher's own fields state their sizes beside themselves. These belong to the graphql package. */
const INTROSPECTION_SIZES: Record<string, number> = {
  '__Schema.types': 300,
  '__Type.fields': 5,
  '__Type.interfaces': 1,
  '__Type.possibleTypes': 2,
  '__Field.args': 2,
};

/** Refuses an operation whose answer could be too large, and tells `onCost` of the others. */
export function limitCost<C extends Context>(
  onCost: (context: C, cost: number) => void,
): Plugin<C> {
  const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

  function check({ args, context }: { args: ExecutionArgs; context: C }): void {
    const operation = getOperationAST(args.document, args.operationName);
    if (!operation) return;
    let cost = fixedCosts.get(operation);
    if (cost === undefined) {
      const estimate = estimateCost(args, operation);
      cost = estimate.cost;
      if (estimate.isFixed) fixedCosts.set(operation, cost);
    }
    const limit = may(context.caller, 'manage') ? MAX_MANAGER_COST : MAX_COST;
    if (cost > limit) {
      throw tooComplex(
        `The answer could have ${cost} values, and may have at most ${limit}. ` +
          'Ask for smaller pages, or for the seats of fewer shows or halls.',
      );
    }
    onCost(context, cost);
  }

  return { onExecute: check, onSubscribe: check };
}

/** The number of values in the answer if every list is full. The document has been validated. */
function estimateCost(
  { schema, document, variableValues }: ExecutionArgs,
  operation: OperationDefinitionNode,
): { cost: number; isFixed: boolean } {
  const fragments = fragmentsOf(document);
  let isFixed = true;
  const variables = { ...defaultsOf(operation), ...(variableValues as object | null) };

  function argumentOf(node: FieldNode, argument: string): unknown {
    const value = node.arguments?.find(({ name }) => name.value === argument)?.value;
    if (value && operation.variableDefinitions?.length) isFixed = false;
    return value && valueFromASTUntyped(value, variables);
  }

  function pageSizeOf(node: FieldNode): number {
    const size = argumentOf(node, 'first');
    // The resolver refuses a size outside this range, in clearer words.
    return typeof size === 'number' ? Math.min(Math.max(size, 1), PAGE.most) : PAGE.usual;
  }

  function costOfField(parent: GraphQLNamedType, node: FieldNode): number {
    const field = fieldOf(parent, node.name.value);
    if (!field) return 1;
    const work = field.extensions.cost?.work?.((name) => argumentOf(node, name)) ?? 0;
    if (!node.selectionSet) return work + 1;
    const each = 1 + costOf(getNamedType(field.type), node.selectionSet);
    const isPaged = field.args.some(({ name }) => name === 'first');
    return work + each * (isPaged ? pageSizeOf(node) : listSizeOf(parent, field));
  }

  function costOf(type: GraphQLNamedType | null | undefined, set?: SelectionSetNode): number {
    if (!type || !set) return 0;
    return set.selections.reduce((sum, node) => {
      if (node.kind === Kind.FIELD) return sum + costOfField(type, node);
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = fragment?.typeCondition?.name.value;
      return sum + costOf(condition ? schema.getType(condition) : type, fragment?.selectionSet);
    }, 0);
  }

  const cost = costOf(schema.getRootType(operation.operation), operation.selectionSet);
  return { cost, isFixed };
}

function listSizeOf(parent: GraphQLNamedType, field: GraphQLField<unknown, unknown>): number {
  // A connection's items were counted with its page size.
  const isOfPage = ['nodes', 'edges'].includes(field.name);
  if (!isListType(getNullableType(field.type)) || isOfPage) return 1;
  const stated = field.extensions.cost?.listSize;
  return stated ?? INTROSPECTION_SIZES[`${parent.name}.${field.name}`] ?? USUAL_LIST_SIZE;
}

function defaultsOf({ variableDefinitions = [] }: OperationDefinitionNode): object {
  return Object.fromEntries(
    variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
}

function fieldOf(type: GraphQLNamedType, name: string): GraphQLField<unknown, unknown> | undefined {
  const own = 'getFields' in type ? type.getFields()[name] : undefined;
  if (own && 'args' in own) return own;
  return [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name);
}
