// Runs the tests that touch a database on a throwaway PostgreSQL server. Arguments go to jest.
import { createCluster } from './postgres-cluster';
import { runTool } from './tools';

const DATABASE_TESTS = ['tests/http', 'tests/store', 'tests/releases', 'tests/install/prisma-config'];

async function test(args: string[]): Promise<void> {
  const namesTests = args.some((arg) => !arg.startsWith('-'));
  const { url } = await createCluster();
  runTool('jest', 'jest', namesTests ? args : [...DATABASE_TESTS, ...args], { TEST_POSTGRES_URL: url });
}

void test(process.argv.slice(2));
