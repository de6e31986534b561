import { Get, NoSecurity, Produces, Response, Route, Security, Tags } from '@tsoa/runtime';
import { VERSION } from '../../common/package';
import type { Problem } from '../problems';
import { ApiController } from '../routing/controller';

export interface Health {
  status: 'ok';
  /** The release that is running. */
  version: string;
}

@Route()
@Tags('server')
export class OperationsController extends ApiController {
  /** @summary Ask whether the server is ready */
  @Get('health')
  @NoSecurity()
  @Response<Problem>(503)
  async getHealth(): Promise<Health> {
    await this.services.checkHealth();
    return { status: 'ok', version: VERSION };
  }

  /**
   * Takes the server's `METRICS_TOKEN` or `ADMIN_TOKEN`.
   * @summary Read the metrics, in Prometheus's format
   */
  @Get('metrics')
  @Security('metrics')
  @Produces('text/plain')
  getMetrics(): Promise<string> {
    const { registry } = this.services.metrics;
    this.setHeader('Content-Type', registry.contentType);
    return registry.metrics();
  }
}
