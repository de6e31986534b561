import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IRouter, Request } from 'express';
import type { Settings } from '../app/settings';
import { PACKAGE_ROOT } from '../common/package';
import { describeGames } from '../play/catalogue';
import { allowFraming } from './middleware/security-headers';
import { placeOf, prefixOf } from './place';
import { wrongMethod } from './routing/mount';
import type { Services } from './services';
import { indexText } from './text/catalogue';

const FOLDER = join(PACKAGE_ROOT, 'dist', 'web');
const FILES = new Set(existsSync(FOLDER) ? readdirSync(FOLDER).map((name) => `/assets/${name}`) : []);

export function isPageFile(path: string): boolean {
  return FILES.has(path);
}

export function mountPage(router: IRouter, { rulebook, identify }: Services, { frameAncestors }: Settings): void {
  let html: string | undefined;
  router
    .route('/')
    .get(...allowFraming(frameAncestors), (request, response) => {
      response.vary('User-Agent').vary('Accept').set('Cache-Control', 'no-cache');
      if (isAtTerminal(request)) {
        response
          .type('text')
          .send(indexText(describeGames(rulebook), { ...placeOf(request), signature: null, rulebook }));
        return;
      }
      html ??= readFileSync(join(FOLDER, 'index.html'), 'utf8').replace('<html', identify ? '$& data-hosted' : '$&');
      response.send(html.replaceAll('="/assets/', `="${prefixOf(request)}/assets/`));
    })
    .all(wrongMethod(['GET']));
  router.get('/assets/:file', (request, response, next) => {
    if (isPageFile(request.path)) response.sendFile(request.params.file, { root: FOLDER });
    else next();
  });
}

function isAtTerminal({ headers }: Request): boolean {
  return /^curl\//.test(headers['user-agent'] ?? '') && !headers.accept?.includes('text/html');
}
