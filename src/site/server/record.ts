import type { AssessedServer } from '../../catalog/assessed.ts';
import { identityClaims, type Claim } from '../../catalog/identity.ts';
import type { Launch } from '../../model/launch.ts';
import type { Auth } from '../../model/observed.ts';
import type { Source } from '../../model/source.ts';
import { markup, type Markup } from '../components/markup.ts';
import { fact, outsideLink } from '../components/parts.ts';
import { ownWords } from '../components/quotes.ts';

const CLAIM_LABELS: Record<Claim['state'], string> = { verified: 'Verified', stated: 'Stated', mismatch: 'Mismatch' };

interface Posture {
  label: string;
  meaning: string;
}

const POSTURES: Record<Auth['kind'], Posture> = {
  open: { label: 'Open', meaning: 'It lists its tools without credentials. Calling them may still need some.' },
  token: { label: 'Token', meaning: 'It is reached with a token or key in a header.' },
  oauth: { label: 'OAuth', meaning: 'It asks clients to sign in through OAuth.' },
  local: { label: 'Local', meaning: 'It runs on your machine, with your rights and the secrets that you give it.' },
};
const NOT_OBSERVED: Posture = { label: 'Not observed', meaning: 'The record does not say what this server asks for.' };

const TRANSPORTS = { stdio: 'stdio', http: 'Streamable HTTP', sse: 'SSE' };
const METHODS: Record<Source['kind'], string> = {
  capture: 'Captured from the running server',
  import: 'Imported from a file, without running the server',
  manual: 'Entered from published facts, without running the server',
};

const codes = (values: string[]): Markup =>
  markup`${values.map((value, index) => markup`${index > 0 && ', '}<code>${value}</code>`)}`;
const yesOrNo = (value: boolean): string => (value ? 'Yes' : 'No');

export function serverIdentity(server: AssessedServer): Markup {
  const rows = identityClaims(server).map(({ label, value, state, evidence }) => {
    const shown = /^https?:/i.test(value) ? outsideLink(value) : markup`<code>${value}</code>`;
    return fact(label, markup`${shown} <span class="flag ${state}">${CLAIM_LABELS[state]}</span>`, evidence);
  });
  return markup`
    <h2 id="identity">Identity</h2>
    ${rows.length > 0 ? markup`<dl class="record">${rows}</dl>` : markup`<p>The record names no package or repository, so nothing could be checked.</p>`}`;
}

export function authOf({ recording }: AssessedServer): Posture {
  const kind = recording?.server?.auth?.kind;
  return kind ? POSTURES[kind] : NOT_OBSERVED;
}

export function serverAuth(server: AssessedServer): Markup {
  const { label, meaning } = authOf(server);
  const { secrets = [], authorizationServers = [], scopes = [] } = server.recording?.server?.auth ?? {};
  const { launch } = server.facts;
  const variables = launch && 'env' in launch ? launch.env.filter((name) => !secrets.includes(name)) : [];
  const lists = { Secrets: secrets, Variables: variables, 'Sign-in at': authorizationServers, Scopes: scopes };
  return markup`
    <h2 id="auth">Authentication</h2>
    <dl class="record">
      ${fact('Posture', label, meaning)}
      ${Object.entries(lists).map(([term, values]) => values.length > 0 && fact(term, codes(values)))}
    </dl>`;
}

function launchLine(launch: Launch): string {
  if ('url' in launch) return launch.url;
  const words = [launch.type === 'npm' ? `npm:${launch.package}` : launch.command, ...launch.args];
  return words.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word)).join(' ');
}

export function serverCapture({ recording, facts, status }: AssessedServer): Markup {
  const { name, version, protocolVersion, transports, prompts, resources, sandboxed, instructions } =
    recording?.server ?? {};
  const rows = [
    status === 'not-captured' && fact('Tools', 'Not captured yet'),
    recording && [
      fact('Recorded on', markup`<time datetime="${recording.date}">${recording.date}</time>`),
      fact('How', METHODS[recording.source.kind], recording.source.format && `Format: ${recording.source.format}`),
      recording.source.credit && fact('Source', outsideLink(recording.source.credit)),
    ],
    sandboxed !== undefined && fact('Sandboxed', yesOrNo(sandboxed)),
    facts.launch && fact('url' in facts.launch ? 'Address' : 'Launched as', codes([launchLine(facts.launch)])),
    name && fact('Calls itself', codes([version ? `${name} ${version}` : name])),
    protocolVersion && fact('Protocol revision', protocolVersion),
    transports && fact('Transports', transports.map((transport) => TRANSPORTS[transport]).join(', ')),
    prompts !== undefined && fact('Has prompts', yesOrNo(prompts)),
    resources !== undefined && fact('Has resources', yesOrNo(resources)),
    instructions && fact('Its instructions to the model', ownWords(instructions)),
  ];
  return markup`<h2 id="capture">When and how it was recorded</h2><dl class="record">${rows}</dl>`;
}
