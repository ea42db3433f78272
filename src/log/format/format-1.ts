import { z } from 'zod';
import { passesAsIs } from '../../base/as-is';
import frozen from './format-1.schema.json' with { type: 'json' };
import { FORMAT_VERSION, type LogRecord } from './records';

type Node = z.core.JSONSchema.JSONSchema;

const root = frozen as unknown as Node;
const definitions = root.$defs as Record<string, Node>;
const built = new Map<Node, z.ZodType>();

/**
 * Zod's own `fromJSONSchema` builds the leaves. It would try all ninety events on each one, and let
 * unknown fields through, so the unions and whatever holds them are built here.
 */
function build(node: Node): z.ZodType {
  if (node.$ref) return schemaOf(definitions[node.$ref.replace('#/$defs/', '')] as Node);
  if (node.anyOf) return z.union(node.anyOf.map(schemaOf));
  if (node.oneOf) {
    const [tag = ''] = Object.keys(node.oneOf[0]?.properties ?? {});
    return z.discriminatedUnion(tag, node.oneOf.map(schemaOf) as [z.ZodObject]);
  }
  if (node.items) return z.array(schemaOf(node.items as Node));
  if (node.propertyNames) return z.record(z.string(), schemaOf(node.additionalProperties as Node));
  if (!node.properties) return z.fromJSONSchema(node);
  const fields = Object.entries(node.properties as Record<string, Node>).map(([name, field]) => {
    const schema = schemaOf(field);
    const { default: usual } = definitions[field.$ref?.replace('#/$defs/', '') ?? ''] ?? field;
    if (usual !== undefined) return [name, schema.default(usual)];
    return [name, node.required?.includes(name) ? schema : schema.optional()];
  });
  return z.object(Object.fromEntries(fields));
}

function schemaOf(node: Node): z.ZodType {
  if (!built.has(node)) built.set(node, build(node));
  return built.get(node) as z.ZodType;
}

/**
 * Reads a record by the schema that release 1 had, which never changes, and upgrades it. The result
 * depends on nothing of today's, so any two computers upgrade a campaign to the same bytes.
 */
export function upgradeFormat1(value: unknown): z.ZodSafeParseResult<LogRecord> {
  const schema = schemaOf(root) as z.ZodType<LogRecord>;
  const result: z.ZodSafeParseResult<LogRecord> = passesAsIs(schema, value)
    ? { success: true, data: value as LogRecord }
    : schema.safeParse(value);
  if (result.data?.kind === 'campaign') result.data.format = FORMAT_VERSION;
  return result;
}
