/** A page's markup in named pieces, each safe to insert as it is. */
export type Parts<View> = Record<keyof View, string>;

const HOLE = /<!--hole:(\w+)-->/;

/** Stands in for a view, so that a template renders a frame: the page with a named hole for each piece. */
export function holes<View extends Parts<View>>(): View {
  return new Proxy({} as View, { get: (_, name) => `<!--hole:${String(name)}-->` });
}

/** Only the frame is searched for holes, so nothing in a piece can pass for one. */
export function fillerOf(frame: string): (view: object) => string {
  const pieces = frame.split(HOLE);
  return (view) =>
    pieces.map((piece, index) => (index % 2 === 0 ? piece : (view as Record<string, string>)[piece])).join('');
}
