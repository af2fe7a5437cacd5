// Shopify's published schema, and the rules that its server applies to every query.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import {
  buildClientSchema,
  execute,
  GraphQLError,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  getOperationAST,
  isLeafType,
  parse,
  validate,
} from "graphql";
import { packagePath } from "../../../app/paths.ts";
import { API_VERSION } from "../../../integrations/shopify/client.ts";

// Only this file of the package is used, so package.json overrides its large dependencies with a tiny one.
const FILE = `node_modules/@shopify/dev-mcp/dist/data/admin_${API_VERSION}.json.gz`;
const MOST_IN_A_PAGE = 250;

const published = JSON.parse(gunzipSync(readFileSync(packagePath(FILE)))).data;
const schema = buildClientSchema(published, { assumeValid: true });

/** By type, and by `Type.field`: the scopes of which the app needs one. */
const access = new Map();
for (const type of published.__schema.types) {
  const entries = [
    [type.name, type],
    ...(type.fields ?? []).map((it) => [`${type.name}.${it.name}`, it]),
  ];
  for (const [name, { requiredAccess }] of entries) {
    const scopes = [...(requiredAccess?.split("Also:")[0].matchAll(/`(\w+)` access scope/g) ?? [])];
    const named = scopes.map(([, scope]) =>
      /^(read|write)_/.test(scope) ? scope : `write_${scope}`,
    );
    if (named.length > 0) access.set(name, named);
  }
}

for (const name of ["Money", "Decimal"]) {
  schema.getType(name).parseValue = (value) => {
    if (/^\d+(\.\d+)?$/.test(value)) return value;
    throw new GraphQLError(`invalid money '${value}'`);
  };
}
schema.getType("ID").parseValue = (value) => {
  if (/^gid:\/\/shopify\/\w+\/\d+(\?.*)?$/.test(value)) return value;
  throw new GraphQLError(`Invalid global id '${value}'`);
};

export const coded = (code, message) => new GraphQLError(message, { extensions: { code } });

const prepared = new Map();

/** A query, parsed and validated once. */
export function prepare(query) {
  if (!prepared.has(query)) {
    const document = parse(query);
    const operation = getOperationAST(document);
    const root = operation.selectionSet.selections[0].name.value;
    prepared.set(query, { document, operation, root, errors: validate(schema, document) });
  }
  return prepared.get(query);
}

/** An object costs 1 and a mutation 10. A connection costs 2, and its nodes by the logarithm of their count. */
export function costOf({ document, operation }, variables) {
  function within({ selections }, type) {
    const costs = selections.map((node) => {
      if (node.kind !== "Field") {
        const named = document.definitions.find(
          (it) => it !== operation && it.name.value === node.name?.value,
        );
        const { selectionSet, typeCondition } = named ?? node;
        return within(selectionSet, schema.getType(typeCondition.name.value));
      }
      const field = type.getFields()[node.name.value];
      const gives = getNamedType(field.type);
      if (isLeafType(gives) || gives.name === "PageInfo") return 0;
      const inner = within(node.selectionSet, gives);
      if (type.name === "Mutation") return 10 + inner;
      const { first = 0, ids = [1] } = getArgumentValues(field, node, variables);
      if (!gives.name.endsWith("Connection")) return ids.length * (1 + inner);
      return 2 + inner * Math.floor(2 * Math.log(Math.max(2, first)));
    });
    return costs.reduce((a, b) => a + b, 0);
  }
  return within(operation.selectionSet, schema.getRootType(operation.operation));
}

/** Objects give lists for connections. A field that one lacks is an error, so nothing is null by oversight. */
export function run({ document }, variableValues, rootValue, granted) {
  const has = (scope) =>
    granted.includes(scope) || granted.includes(scope.replace(/^read/, "write"));
  function fieldResolver(source, args, _, info) {
    const { fieldName, parentType, returnType, fieldNodes } = info;
    const gives = getNamedType(returnType).name;
    for (const name of [`${parentType.name}.${fieldName}`, gives.replace(/Connection$/, "")]) {
      if (access.has(name) && !access.get(name).some(has)) {
        throw coded(
          "ACCESS_DENIED",
          `Access denied for ${fieldName} field. Required access: ${access.get(name)[0]}`,
        );
      }
    }
    if (!(fieldName in source)) throw new Error(`The fake has no ${parentType.name}.${fieldName}.`);
    const key = getDirectiveValues(
      schema.getDirective("idempotent"),
      fieldNodes[0],
      variableValues,
    )?.key;
    const held = source[fieldName];
    const value = typeof held === "function" ? held(args, key) : held;
    if (gives.endsWith("Connection")) return pageOf(value, args);
    return Array.isArray(value) ? value.slice(0, args.first) : value;
  }
  return execute({ schema, document, variableValues, rootValue, fieldResolver });
}

function pageOf(all, { first, after, reverse }) {
  if (!(first <= MOST_IN_A_PAGE))
    throw new GraphQLError(`first must be given, and be ${MOST_IN_A_PAGE} at most`);
  const from = Number(after ?? 0);
  const nodes = (reverse ? all.toReversed() : all).slice(from, from + first);
  const end = from + nodes.length;
  return {
    nodes,
    pageInfo: { hasNextPage: end < all.length, endCursor: end > from ? String(end) : null },
  };
}
