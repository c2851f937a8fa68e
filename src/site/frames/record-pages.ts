import type { APIContext } from 'astro';
import { holes, type Parts } from './frame.ts';

/**
 * The pages of a collection with very many entries. Astro's own work for a page costs more than the page's content,
 * so the template is rendered once, and the middleware fills that frame for each entry.
 */
export interface RecordPages<View extends Parts<View>> {
  (): Promise<{ id: string; address: string; view: () => View }[]>;
}

export interface FrameLocals {
  frame?: { pages: RecordPages<object>; id?: string };
}

/** A build needs one route, to get the frame. `dev` needs them all. */
export async function framePaths(
  pages: RecordPages<object>,
  param: string,
): Promise<{ params: Record<string, string> }[]> {
  return (await pages()).slice(0, import.meta.env.DEV ? undefined : 1).map(({ id }) => ({ params: { [param]: id } }));
}

/** Makes the page being rendered a frame for `pages`, and gives its template the holes to place. */
export function openFrame<View extends Parts<View>>(
  { locals, params }: Pick<APIContext, 'locals' | 'params'>,
  pages: RecordPages<View>,
): View {
  (locals as FrameLocals).frame = { pages, id: Object.values(params)[0] };
  return holes();
}
