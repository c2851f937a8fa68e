// A real MCP server on stdio, whose tools are whatever the JSON file given to it holds.
import { readFileSync } from 'node:fs';
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const server = new Server({ name: 'notes', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', () => ({ tools: JSON.parse(readFileSync(process.argv[2], 'utf8')) }));
await server.connect(new StdioServerTransport());
