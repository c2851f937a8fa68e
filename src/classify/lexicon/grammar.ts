import { Terms } from './terms.ts';

export const ARTICLES = new Terms('a an the');

export const DETERMINERS = new Terms(`a an the all any one this these that those each every some your my its their it
  them multiple several new existing specific specified another two up out`);

export const PREPOSITIONS = new Terms(`to from in into on onto of for with without by at via using as through within
  across over under between about against based per inside like including such given`);

/** What follows one of these is a purpose, a condition or an aside, and not a thing that the tool does. */
export const SUBORDINATORS = new Terms(`how that which who whose where when whether if before after so because unless
  until while what why but instead rather`);

export const CONJUNCTIONS = new Terms('and or then');

export const NEGATIONS = new Terms(
  `not never no without cannot can't don't doesn't won't can’t don’t doesn’t won’t nor`,
);

/** Words that can stand before a sentence's verb: "Use this tool to…", "A function that lets you…". */
export const LEAD_INS = new Terms(`this the a an tool function endpoint api method operation action command utility
  helper mcp it use used useful call is to for that which will can allow let enable help you user agent llm ai when
  whenever if need want wish ask should be designed able also first just only please bulk batch auto re soft hard force
  purpose description summary step deprecated beta experimental async quick simple double right left long`);

/** A sentence that starts like this advises the model, and does not say what the tool does. */
export const ADVICE = new Terms(`important note warning always never must before after remember tip hint see prefer
  required requires prerequisite example do don't`);

/** Words at the end of a name or an object that add nothing to it. */
export const FILLERS = new Terms('tool v api mcp async sync batch bulk many all');
