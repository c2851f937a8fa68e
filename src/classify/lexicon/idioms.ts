import type { Category } from '../../model/vocabulary.ts';
import { listed, Terms } from './terms.ts';

/** Verbs that take their meaning from the word after them. */
export const PHRASAL_VERBS: [Category, Terms][] = [
  ['financial', new Terms('top+up cash+out pay+out')],
  ['destructive', new Terms('tear+down wipe+out')],
  [
    'execute',
    new Terms(
      'power+on power+off power+down power+cycle shut+down spin+up spin+down bring+up bring+down fail+over skip+to seek+to',
    ),
  ],
  [
    'write',
    new Terms(`check+in check+out check+off clock+in clock+out sign+in sign+up sign+out opt+in opt+out take+over
      take+down jot+down pull+from`),
  ],
];

interface Idiom {
  category: Category;
  verbs: string[];
  objects: Terms;
  /** The tool must also speak of one of these. */
  topics?: Terms;
}

function idiom(category: Category, verbs: string, objects: string, topics?: string): Idiom {
  return {
    category,
    verbs: listed(verbs),
    objects: new Terms(objects),
    topics: topics ? new Terms(topics) : undefined,
  };
}

/** Verbs that do more with these objects than they do alone. The gravest come first. */
export const IDIOMS: Idiom[] = [
  idiom('financial', 'checkout', 'cart basket order'),
  idiom('financial', 'register renew', 'domain domain+name', 'registrar whois tld year registration price renew'),
  idiom('financial', 'close exercise', 'open+position option+contract'),
  idiom('financial', 'exchange airdrop', 'currency coin fund asset'),
  idiom('financial', 'airdrop', 'token nft'),
  idiom('financial', 'record apply', 'payment refund'),
  idiom('financial', 'upgrade downgrade', 'plan subscription', 'paid billing subscription price'),
  idiom('financial', 'wire', 'money fund'),
  idiom('financial', 'open', 'position long short', 'long short leverage futures margin'),
  idiom('financial', 'subscribe', 'customer user', 'paid billing price'),
  idiom('financial', 'settle', 'debt balance'),
  idiom('financial', 'run process submit', 'payroll'),
  idiom('financial', 'rebalance', 'portfolio position'),
  idiom('destructive', 'close deactivate anonymize redact', 'account user data', 'permanently irreversibly'),
  idiom('destructive', 'end', 'process'),
  idiom('destructive', 'unlink', 'file', 'disk filesystem'),
  idiom('execute', 'submit queue enqueue', 'job build run pipeline workflow'),
  idiom('execute', 'proxy forward relay', 'request call', 'api backend upstream'),
  idiom('execute', 'evaluate', 'expression', 'debugger frame page repl'),
  idiom('execute', 'simulate', 'keypress press keystroke click tap gesture'),
  idiom('execute', 'give provide', 'access', 'terminal shell'),
  idiom('execute', 'promote', 'deployment build'),
  idiom('execute', 'apply', 'plan stack', 'terraform infrastructure'),
  idiom('execute', 'toggle set adjust', 'switch temperature position speed mode', 'smart thermostat hvac climate'),
  idiom('execute', 'send', 'key keystroke keypress input', 'terminal pane window keyboard process session'),
  idiom('execute', 'send make', 'post+request put+request patch+request delete+request mutation'),
  idiom('execute', 'skip seek', 'track song position'),
  idiom('execute', 'check uncheck', 'checkbox radio+button'),
  idiom('execute', 'arm disarm', 'drone vehicle alarm robot'),
  idiom('write', 'take capture', 'ownership note thought idea'),
  idiom('write', 'give provide', 'kudos clarification'),
  idiom('write', 'give', 'feedback', 'result answer team maintainer developer'),
  idiom('write', 'alert', 'team user engineer'),
  idiom('write', 'highlight', 'text cell range', 'document sheet worksheet slide'),
  idiom('write', 'report', 'abuse spam bug issue problem incident'),
  idiom('write', 'select use choose', 'database workspace project account tenant organization profile context team'),
  idiom('write', 'track', 'time expense habit'),
  idiom('write', 'resolve', 'error error+group finding problem alarm'),
  idiom('write', 'watch', 'repository issue mailbox thread', 'notification mailbox subscribe'),
  idiom('write', 'message dm', 'user contact member customer someone'),
  idiom('write', 'group sort', 'layer shape range cell', 'selected sheet worksheet canvas slide'),
  idiom('write', 'convert', 'issue lead draft'),
];
