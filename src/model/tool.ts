/** A tool as its server declared it, kept whole. Only the name is sure to be there, so read the rest through these functions. */
export interface ToolDefinition {
  name: string;
  [field: string]: unknown;
}

export const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'] as const;
export type Hints = Partial<Record<(typeof HINTS)[number], boolean>>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isToolDefinition(value: unknown): value is ToolDefinition {
  return isObject(value) && typeof value.name === 'string' && value.name !== '';
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function descriptionOf(tool: ToolDefinition): string {
  return textOf(tool.description);
}

export function titleOf(tool: ToolDefinition): string {
  return textOf(tool.title) || (isObject(tool.annotations) ? textOf(tool.annotations.title) : '');
}

/** The hints that the server really declared; the specification's defaults are not filled in. */
export function hintsOf({ annotations }: ToolDefinition): Hints {
  const hints: Hints = {};
  if (!isObject(annotations)) return hints;
  for (const hint of HINTS) {
    const value = annotations[hint];
    if (typeof value === 'boolean') hints[hint] = value;
  }
  return hints;
}
