import { address } from '../../model/addresses.ts';
import { CAPABILITY_TERMS, type Capability } from '../../model/vocabulary.ts';
import { href } from '../data/href.ts';
import { markup, type Markup } from './markup.ts';

export function link(target: string, label: Markup | string): Markup {
  return markup`<a href="${href(target)}">${label}</a>`;
}

/** Only a web address becomes a link. Anything else that a server supplied stays text. */
export function outsideLink(url: string): Markup {
  if (!/^https?:\/\//i.test(url)) return markup`${url}`;
  return markup`<a href="${url}" rel="nofollow noreferrer">${url.replace(/^https:\/\//, '')}</a>`;
}

/** An entry of a `.facts` strip or a `.record` list. */
export function fact(term: string, value: Markup | string, detail?: Markup | string): Markup {
  return markup`<div><dt>${term}</dt><dd>${value}${detail && markup` <small>${detail}</small>`}</dd></div>`;
}

export function notice(tone: 'warning' | 'danger' | 'plain', heading: string, text: Markup | string): Markup {
  return markup`<p class="notice${tone !== 'plain' && ` ${tone}`}"><strong>${heading}</strong> ${text}</p>`;
}

export function capabilityChip(capability: Capability): Markup {
  return markup`<a class="chip" href="${href(address.capability(capability))}">${CAPABILITY_TERMS[capability].label}</a>`;
}

export function addButton(serverId: string): Markup {
  return markup`<button type="button" class="button" data-stack-add="${serverId}">Add to stack</button>`;
}

/** Links to a page's sections, by id. */
export function contents(sections: Record<string, string | false>): Markup {
  const links = Object.entries(sections).map(([id, label]) => label && markup`<a href="#${id}">${label}</a>`);
  return markup`<nav class="contents" aria-label="On this page"><p class="eyebrow">On this page</p>${links}</nav>`;
}

/** Offers a line break after each separator, so that a long name wraps between its words. */
export function breakable(name: string): Markup {
  return markup`${name.split(/(?<=[_./])(?=[^_./])/).map((part, index) => markup`${index > 0 && markup`<wbr>`}${part}`)}`;
}
