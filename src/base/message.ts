import { z } from 'zod';

type Tagged<Tag extends string, Name extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  Record<Tag, z.ZodLiteral<Name>> & Shape
>;

/** The schema of an event. Events are past tense. */
export function event<Name extends string, Shape extends z.ZodRawShape>(
  type: Name,
  shape: Shape,
): Tagged<'type', Name, Shape> {
  return z.object({ type: z.literal(type), ...shape }) as Tagged<'type', Name, Shape>;
}

/** The schema of a command. Commands are imperative. @alias */
export const command = event;

/** The schema of the answer to a choice. */
export function answer<Name extends string, Shape extends z.ZodRawShape>(
  topic: Name,
  shape: Shape,
): Tagged<'topic', Name, Shape> {
  return z.object({ topic: z.literal(topic), ...shape }) as Tagged<'topic', Name, Shape>;
}

/** A question's key: `journey/day/what`, in ordinals and character ids, never names. */
export const keyField = z.string().regex(/^\d+\/\d+\/[\w/+-]{1,300}$/);

export const dayField = z.int().min(-10_000_000).max(10_000_000);

export type Of<Union, Name> = Extract<Union, { type: Name }>;

/** Makes the test for whether a command or an event is one of these. */
export function among<T extends { type: string }>(
  schemas: readonly { shape: { type: { value: string } } }[],
): (message: { type: string }) => message is T {
  const types = new Set(schemas.map(({ shape }) => shape.type.value));
  return (message): message is T => types.has(message.type);
}
