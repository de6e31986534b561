// Runs the tests that touch a database on a throwaway PostgreSQL server. Arguments go to jest.
import { createCluster } from './postgres-cluster';
import { runTool } from './tools';

async function test(args: string[]): Promise<void> {
  const cluster = await createCluster();
  try {
    runTool('jest', 'jest', args.length > 0 ? args : ['tests/http', 'tests/store', 'tests/releases'], {
      TEST_POSTGRES_URL: cluster.url,
    });
  } finally {
    cluster.remove();
  }
}

void test(process.argv.slice(2));
