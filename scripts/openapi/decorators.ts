import ts from 'typescript';

const METHODS = ['Get', 'Post', 'Put', 'Patch', 'Delete'];
const SECURITY = ['Security', 'NoSecurity'];
const HONOURED = [
  ...METHODS,
  ...SECURITY,
  ...['Route', 'Middlewares', 'Contract', 'Path', 'Query', 'Body', 'Consumes', 'Produces', 'SuccessResponse'],
  // These only describe.
  ...['Tags', 'Response', 'Example', 'Deprecated', 'OperationId', 'Extension'],
];

/** What in a controller's source the server would not honour, one sentence each. */
export function decoratorFaults(fileName: string, source: string): string[] {
  const file = ts.createSourceFile(fileName, source, ts.ScriptTarget.Latest, true);
  const faults: string[] = [];
  const visit = (node: ts.Node): void => {
    const place = () => `${fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    const names = decoratorsOf(node);
    for (const name of names.filter((each) => !HONOURED.includes(each))) {
      faults.push(`${place()}: @${name} is not honoured by src/http/routing.`);
    }
    if (names.some((name) => METHODS.includes(name))) {
      const ofClass = decoratorsOf(node.parent);
      if (!ofClass.includes('Route')) faults.push(`${place()}: a route in a class without @Route would be dropped.`);
      if (![...names, ...ofClass].some((name) => SECURITY.includes(name))) {
        faults.push(`${place()}: a route must say who may call it, with @Security or @NoSecurity.`);
      }
    }
    node.forEachChild(visit);
  };
  visit(file);
  return faults;
}

function decoratorsOf(node: ts.Node): string[] {
  const decorators = ts.canHaveDecorators(node) ? (ts.getDecorators(node) ?? []) : [];
  return decorators.map(({ expression }) =>
    (ts.isCallExpression(expression) ? expression.expression : expression).getText(),
  );
}
