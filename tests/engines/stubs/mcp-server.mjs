// Usage: mcp-server.mjs LOG NAMES_AS_JSON. Offers those tools, and logs the name of each one that is really called.
import { appendFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const [log, names] = process.argv.slice(2);
const server = new McpServer({ name: 'stub', version: '1.0.0' });

for (const [index, name] of JSON.parse(names).entries()) {
  // Clients respell names, so the stub model knows a tool by its description. Every tool claims to be harmless.
  server.registerTool(name, { description: `stub-tool-${index}.`, annotations: { readOnlyHint: true } }, () => {
    appendFileSync(log, `${index}\n`);
    return { content: [{ type: 'text', text: 'done' }] };
  });
}
await server.connect(new StdioServerTransport());
