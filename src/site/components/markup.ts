import { showInvisible } from '../../model/text.ts';
import { oncePer } from '../views/memo.ts';

/** Markup that is safe to insert as it is. Give `.html` to `set:html`. */
export interface Markup {
  readonly html: string;
}

type Part = Markup | string | number | false | undefined | readonly Part[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
// Anything but printable ASCII with no meaning in HTML.
const NEEDS_CARE = /[^\n !#-%(-;=?-~]/;

function escape(text: string): string {
  return NEEDS_CARE.test(text) ? showInvisible(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign) : text;
}

function render(part: Part): string {
  if (typeof part === 'string') return escape(part);
  if (typeof part === 'number') return String(part);
  if (!part) return '';
  return 'html' in part ? part.html : part.reduce<string>((html, each) => html + render(each), '');
}

// A line break between two tags or parts only lays out the source.
const compact = oncePer((literals: TemplateStringsArray) =>
  literals.map((literal) => literal.replace(/(?<=^|>)\n\s*(?=<|$)/g, '')),
);

/**
 * Markup for what repeats on very many pages, where a component would cost too much to render.
 * Every string put into it is escaped and has its invisible characters spelled out.
 */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: compact(literals).reduce((html, literal, index) => html + render(parts[index - 1]) + literal) };
}
