import type { OpenAPIV3 } from 'openapi-types';
import { ref, type Operation } from './schemas';

/** Documents the media types beside JSON, as tsoa allows an operation only one. */
export function addFormats(path: string, operation: Operation): void {
  operation.parameters?.push(ref('Format', 'parameters'));
  if (path.endsWith('/events')) {
    (operation.responses[200] as OpenAPIV3.ResponseObject).content = {
      'text/event-stream': { schema: { type: 'string' } },
    };
  } else if (/^\/v1\/(games|leaderboards)|\/leaderboard$/.test(path)) {
    for (const { content } of Object.values(operation.responses) as OpenAPIV3.ResponseObject[]) {
      if (content?.['application/json']) content['text/plain'] = { schema: { type: 'string' } };
    }
  }

  const { content } = (operation.requestBody ?? { content: {} }) as OpenAPIV3.RequestBodyObject;
  if (content['text/plain']) {
    content['text/plain'].schema = { type: 'string' };
    content['application/octet-stream'] = { schema: { type: 'string', format: 'binary' } };
  }
}
