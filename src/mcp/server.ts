import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  fromJsonSchema,
  McpServer,
  type CallToolResult,
  type jsonSchemaValidator,
} from '@modelcontextprotocol/server';
import type { Log } from '../app/log';
import type { CoreServices } from '../app/services';
import { VERSION } from '../common/package';
import { phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Caller } from '../people/caller';
import { inLanguage } from '../text/say';
import { refusalData, refusalText } from './text';
import { createTools, type Input, type Tool } from './tools';

const INSTRUCTIONS =
  'Classic games, refereed by the server. Call list_games for the rules and moves, new_game to deal one, and play until its status is "over".';

/** The tools check their own input, as the SDK would refuse it without `structuredContent`. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** Stateless: each message gets a server of its own, which knows its caller. */
export function serveTools(services: CoreServices, log: Log) {
  const tools = createTools(services).map((tool) => ({
    ...tool,
    inputSchema: fromJsonSchema<Input>(tool.input as object, UNCHECKED),
  }));

  async function call({ run }: Tool, input: Input, caller: Caller): Promise<CallToolResult> {
    try {
      const { text, data } = inLanguage(
        caller.language,
        await run(input, { caller, versions: null, idempotencyKey: null }),
      );
      return { content: [{ type: 'text', text }], structuredContent: { ...data } };
    } catch (error) {
      // The SDK would pass any error's own message on, and a library's may quote a secret.
      if (!(error instanceof Refusal)) log.error({ error }, 'A tool failed');
      const refusal = error instanceof Refusal ? error : new Refusal('internal', phrase('server.failed'));
      return inLanguage(caller.language, () => ({
        content: [{ type: 'text', text: refusalText(refusal) }],
        structuredContent: { error: refusalData(refusal) },
        isError: true,
      }));
    }
  }

  function serverFor(caller: Caller): McpServer {
    const server = new McpServer(
      { name: 'parlour', version: VERSION },
      { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
    );
    for (const tool of tools) {
      const { name, description, inputSchema, effect } = tool;
      const annotations = {
        readOnlyHint: effect === 'reads',
        destructiveHint: effect === 'costs',
        openWorldHint: false,
      };
      server.registerTool(name, { description, inputSchema, annotations }, (input) => call(tool, input, caller));
    }
    return server;
  }

  return (request: IncomingMessage & { body?: unknown }, response: ServerResponse, caller: Caller) => {
    // Nothing is ever announced, so no stream may be held open.
    const handler = createMcpHandler(() => serverFor(caller), { maxSubscriptions: 0 });
    return toNodeHandler(handler)(request, response, request.body ?? {});
  };
}
