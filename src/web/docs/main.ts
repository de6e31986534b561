// Starts Swagger UI, whose own script has been loaded first.
import { ROOT } from '../root';
import { ONE_TOKEN } from './one-token';
import { requestInterceptor, responseInterceptor } from './try-it';

declare function SwaggerUIBundle(options: object): unknown;

SwaggerUIBundle({
  dom_id: '#swagger-ui',
  url: `${ROOT}/openapi.json`,
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  plugins: [ONE_TOKEN],
  requestInterceptor,
  responseInterceptor,
});
