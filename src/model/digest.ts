import { createHash } from 'node:crypto';
import { isObject, type ToolDefinition } from './tool.ts';

/** JSON in which the order of keys makes no difference. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`)
    .join(',')}}`;
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** What a review is bound to. Stored in users' files, so it must never change. */
export function digestOf(tool: ToolDefinition): string {
  return `sha256:${sha256(canonicalJson(tool))}`;
}
