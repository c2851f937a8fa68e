import { isObject, isToolDefinition, textOf } from '../../../model/tool.ts';
import type { Fields } from '../found.ts';

/** Tells tools from the other objects that a file may hold. */

const TOOL_FIELD = /^(?:name|title|description|annotations|icons|execution|parameters|arguments|outputSchema|_meta)$/;

export function hasSchema(value: unknown): boolean {
  return isObject(value) && ('inputSchema' in value || 'input_schema' in value);
}

/** A tool that stands alone in its file. Without a schema it may have no foreign field, as a package.json would. */
export function isLoneTool(value: unknown): boolean {
  return isToolDefinition(value) && (hasSchema(value) || Object.keys(value).every((field) => TOOL_FIELD.test(field)));
}

export function isMapOfTools(map: Fields): boolean {
  return mostly(map, describesTool);
}

/** The same under a "tools" key, where a sentence will do for a tool. Clients keep their settings under that key too. */
export function isTableOfTools(table: unknown): table is Fields {
  if (!isObject(table)) return false;
  return Object.keys(table).length === 0 || mostly(table, (value) => describesTool(value) || /\s/.test(textOf(value)));
}

/** The entries of an array, or of a map by name. */
export function entriesIn(tools: unknown): unknown[] | undefined {
  if (Array.isArray(tools)) return tools;
  if (!isObject(tools)) return undefined;
  return Object.entries(tools).map(([name, tool]) => {
    if (typeof tool === 'string') return { name, description: tool };
    return isObject(tool) ? { ...tool, name: textOf(tool.name) || name } : tool;
  });
}

function describesTool(value: unknown): boolean {
  return isObject(value) && (hasSchema(value) || typeof value.description === 'string' || 'annotations' in value);
}

function mostly(map: Fields, test: (value: unknown) => boolean): boolean {
  const values = Object.values(map);
  return values.length > 0 && 2 * values.filter(test).length >= values.length;
}
