import type { IRouter } from 'express';
import swaggerUi from 'swagger-ui-express';
import { wrongMethod } from './routing/mount';
import { contentPolicy } from './middleware/security-headers';
import { OPENAPI } from './routing/openapi';

const OPTIONS = {
  customSiteTitle: 'Parlour API',
  customCss: '.swagger-ui .topbar { display: none }',
  customJs: '/assets/try-it.js',
  swaggerOptions: {
    url: '/openapi.json',
    validatorUrl: null,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: 0,
  },
};

export function mountDocs(router: IRouter): void {
  // The page's links are relative, which would need a redirect from /docs to /docs/.
  const page = swaggerUi.generateHTML(undefined, OPTIONS).replaceAll('="./', '="/docs/');
  router
    .route('/openapi.json')
    .get((_request, response) => response.json(OPENAPI))
    .all(wrongMethod(['GET']));
  router
    .route('/docs{/index.html}')
    // Swagger UI styles its page inline.
    .get(contentPolicy(["'self'", "'unsafe-inline'"]), (_request, response) => response.send(page))
    .all(wrongMethod(['GET']));
  router.use('/docs', swaggerUi.serveFiles(undefined, OPTIONS));
}
