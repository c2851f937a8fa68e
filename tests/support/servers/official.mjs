// A server made with the official library, which speaks only the second protocol generation. Its argument is stdio or http.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function makeServer() {
  const server = new McpServer({ name: 'official', version: '2.0.0' }, { instructions: 'Ask before deleting.' });
  server.registerTool('get_note', { description: 'Read a note' }, () => ({ content: [] }));
  server.registerPrompt('summary', {}, () => ({ messages: [] }));
  return server;
}

if (process.argv[2] === 'stdio') {
  serveStdio(makeServer, { legacy: 'reject' });
} else {
  const handler = createMcpHandler(makeServer, { legacy: 'reject' });
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
    const answer = await handler.fetch(new Request(`http://${headers.host}${url}`, { method, headers, body }));
    Readable.from(answer.body ?? []).pipe(response.writeHead(answer.status, Object.fromEntries(answer.headers)));
  }).listen(0, '127.0.0.1', () => console.log(server.address().port));
}
