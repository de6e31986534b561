import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Middlewares } from '@tsoa/runtime';
import express from 'express';
import supertest from 'supertest';
import { decoratorFaults } from '../scripts/openapi/decorators';
import { securityOf } from '../scripts/openapi/security';
import { createLog } from '../src/app/log';
import { setDefaultLanguage } from '../src/http/language';
import { answerErrors } from '../src/http/middleware/errors';
import { ApiController } from '../src/http/routing/controller';
import { mountRoutes } from '../src/http/routing/mount';
import { Credentials } from '../src/people/credentials';
import { OPENAPI, Spec } from '../src/spec/openapi';

describe("a route's declarations", () => {
  const stamp = (mark) => (_request, response, next) => {
    response.append('X-Passed', mark);
    next();
  };

  @Middlewares(stamp('class'))
  class Example extends ApiController {
    @Middlewares(stamp('method'))
    answer() {
      return { role: this.context.caller.role };
    }
  }

  function call(security, headers = {}) {
    const route = { method: 'get', path: '/health', Controller: Example, action: Example.prototype.answer };
    const app = express();
    setDefaultLanguage(app, 'en');
    mountRoutes(app, [{ ...route, security, parameters: [] }], {
      spec: new Spec(OPENAPI),
      credentials: new Credentials({}, { adminToken: 'secret', metricsToken: null }),
    });
    return supertest(app.use(answerErrors(createLog('silent'))))
      .get('/health')
      .set(headers);
  }

  test('@Security is enforced before anything else runs, and is what the document says', async () => {
    const security = [{ bearer: [] }];
    const refused = await call(security);
    expect([refused.status, refused.headers['x-passed']]).toEqual([401, undefined]);
    expect((await call(security, { Authorization: 'Bearer secret' })).body).toEqual({ role: 'admin' });
    expect(securityOf({ security })).toEqual([{ bearer: [] }]);
  });

  test('@Middlewares run, those of the class first', async () => {
    expect((await call([])).headers['x-passed']).toBe('class, method');
  });

  test.each([[{ jwt: [] }], [{ bearer: [], anyone: [] }], [{}]])('@Security(%j) fails the build', (requirement) => {
    expect(() => securityOf({ security: [requirement] })).toThrow('@Security takes one of');
  });

  test.each([
    ['@Route() class A { @Get() a() {} }', 'must say who may call it'],
    ['@Route() class A { @Get() @NoSecurity() a(@Header() h) {} }', '@Header is not honoured'],
    ['@Route() class A { @Get() @Hidden() @NoSecurity() a() {} }', '@Hidden is not honoured'],
    ['class A { @Get() @NoSecurity() a() {} }', 'would be dropped'],
  ])('%s fails the build', (source, fault) => {
    expect(decoratorFaults('a.ts', source)).toEqual([expect.stringContaining(fault)]);
  });

  test("a class's @Security serves its routes", () => {
    expect(decoratorFaults('a.ts', "@Route() @Security('bearer') class A { @Get() a(@Query() q) {} }")).toEqual([]);
  });
});

test('the rules for imports find a circle of types alone, a wrong direction and a named game', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-imports-'));
  const files = {
    'play/a': "import type { B } from './b';",
    'play/b': "export * from './a';",
    'mcp/c': "import '../http/d';",
    'http/d': "import '../games/e';",
    'games/e': '',
  };
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'src', name)), { recursive: true });
    writeFileSync(join(folder, 'src', `${name}.ts`), source);
  }
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'src', '--config', resolve('.dependency-cruiser.cjs')];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  expect(stdout.match(/(?<=error )[\w-]+/g).sort()).toEqual(['games-are-given', 'layer-mcp', 'no-circle']);
});
