import type { IRouter, Request } from 'express';
import swaggerUi from 'swagger-ui-express';
import type { Spec } from '../spec/openapi';
import { contentPolicy } from './middleware/security-headers';
import { prefixOf, publicUrlOf } from './place';
import { wrongMethod } from './routing/mount';

/** Not the library's own page: making that replaces a variable of the module, which a host app may be using too. */
function pageUnder(prefix: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Parlour API</title>
    <link rel="icon" href="${prefix}/assets/icon.svg" />
    <link rel="stylesheet" href="${prefix}/docs/swagger-ui.css" />
    <style>
      body { margin: 0; background: #fafafa }
      .swagger-ui .responses-inner { overflow-x: auto }
      @media (max-width: 600px) {
        .swagger-ui .opblock-tag { flex-wrap: wrap; justify-content: space-between }
        .swagger-ui .opblock-tag > small { flex-basis: 100%; order: 1 }
      }
    </style>
  </head>
  <body>
    <div id="swagger-ui"></div>
    <script src="${prefix}/docs/swagger-ui-bundle.js"></script>
    <script type="module" src="${prefix}/assets/docs.js"></script>
  </body>
</html>`;
}

export function mountDocs(router: IRouter, { published }: Spec): void {
  router
    .route('/openapi.json')
    .get((request, response) => response.json({ ...published, servers: [{ url: serverOf(request) }] }))
    .all(wrongMethod(['GET']));
  router
    .route('/docs{/index.html}')
    // Swagger UI styles its page inline.
    .get(contentPolicy({ styleSrc: ["'self'", "'unsafe-inline'"] }), (request, response) =>
      response.send(pageUnder(prefixOf(request))),
    )
    .all(wrongMethod(['GET']));
  router.use('/docs', swaggerUi.serveFiles());
}

function serverOf(request: Request): string {
  return (publicUrlOf(request)?.origin ?? '') + prefixOf(request) || '/';
}
