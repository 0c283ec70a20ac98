// Works out which strings an expression of the source can be: from its type if that is a union of literals, and
// otherwise by following it back through constants, arguments and properties to where it is written.
import { relative } from 'node:path';
import ts from 'typescript';

/** Stands for a part that could be anything. */
export const ANY = '*';

const isFunction = (node) => ts.isFunctionLike(node) && node.body !== undefined;
/** The name that a function is called by. An arrow's is its constant's, and a constructor's is its class's. */
const nameOf = (target) => (target?.name ?? target?.parent?.name)?.text;

function calleeOf({ expression }) {
  if (expression.kind === ts.SyntaxKind.SuperKeyword)
    return ts.findAncestor(expression, ts.isClassLike).heritageClauses[0].types[0].expression.text;
  return ts.isCallExpression(expression) ? `${calleeOf(expression)}()` : (expression.name ?? expression).text;
}

export class SourceStrings {
  readonly literals = [];
  // Nodes are filed by name, because resolving every one of them would take as long as checking all the types.
  private readonly calls = new Map();
  private readonly properties = new Map();
  private readonly following = new Set();
  private readonly checker;

  constructor(config: string) {
    const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(config, {}, ts.sys);
    const program = ts.createProgram(fileNames, options);
    this.checker = program.getTypeChecker();
    const file = (map, name, node) => map.get(name)?.push(node) ?? map.set(name, [node]);
    const visit = (node) => {
      if (ts.isStringLiteralLike(node)) this.literals.push(node);
      if (ts.isCallExpression(node) || ts.isNewExpression(node)) file(this.calls, calleeOf(node), node);
      if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node))
        file(this.properties, node.name.text, node);
      ts.forEachChild(node, visit);
    };
    for (const name of fileNames) visit(program.getSourceFile(name));
  }

  placeOf(node) {
    const file = node.getSourceFile();
    return `${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
  }

  /** The calls of whatever has this name. `make()` stands for the function that `make` returns. */
  callsOf(name: string) {
    if (!this.calls.has(name)) throw new Error(`The source never calls ${name}. Has it been renamed?`);
    return this.calls.get(name);
  }

  /** What the source passes as one parameter of the functions with this name. */
  passedTo(name: string, parameter: string): string[] {
    return [...new Set(this.callsOf(name).map((call) => this.targetOf(call)))]
      .flatMap((target) => target.parameters.filter((each) => each.name.text === parameter))
      .flatMap((each) => this.declaredAs(each));
  }

  isInside(node, name: string): boolean {
    return ts.findAncestor(node, (each) => isFunction(each) && nameOf(each) === name) !== undefined;
  }

  isArgumentOf(node, name: string): boolean {
    return ts.findAncestor(node, (each) => ts.isCallExpression(each) && calleeOf(each) === name) !== undefined;
  }

  /** The literals that the compiler would accept in an expression's place. */
  acceptedAt(node): string[] {
    const type = this.checker.getContextualType(node);
    return type?.isUnion() ? type.types.flatMap(({ value }) => value ?? []) : [];
  }

  /** The literals in the first type argument of an expression's type, as in `Option<'a' | 'b'>`. */
  typeArgumentOf(node): string[] {
    const type = this.checker.getTypeAtLocation(node);
    return this.literalsOf((type.aliasTypeArguments ?? this.checker.getTypeArguments(type))[0]) ?? [ANY];
  }

  valuesOf(node): string[] {
    if (!node || this.following.has(node)) return [];
    this.following.add(node);
    const typed = ts.isTemplateExpression(node) ? undefined : this.literalsOf(this.checker.getTypeAtLocation(node));
    const values = typed ?? this.follow(node);
    this.following.delete(node);
    return [...new Set(values)];
  }

  private targetOf(call) {
    return this.checker.getResolvedSignature(call)?.declaration;
  }

  private literalsOf(type): string[] | undefined {
    const absent = ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.BooleanLiteral | ts.TypeFlags.Never;
    const members = (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & absent));
    return members.every((each) => each.isLiteral()) ? members.map(({ value }) => String(value)) : undefined;
  }

  private follow(node): string[] {
    const either = (...nodes) => nodes.flatMap((each) => this.valuesOf(each));
    if (ts.isTemplateExpression(node))
      return node.templateSpans.reduce(
        (starts, { expression, literal }) =>
          this.valuesOf(expression).flatMap((part) => starts.map((start) => start + part + literal.text)),
        [node.head.text],
      );
    if (ts.isConditionalExpression(node)) return either(node.whenTrue, node.whenFalse);
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return either(node.expression);
    if (ts.isBinaryExpression(node)) {
      const operator = node.operatorToken.getText();
      if (operator === '&&') return either(node.right);
      if (operator === '??' || operator === '||') return either(node.left, node.right);
    }
    if (ts.isCallExpression(node)) {
      const target = this.targetOf(node);
      return target && isFunction(target) ? either(...returnedBy(target)) : [ANY];
    }
    if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return [ANY];
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    return this.heldBy(symbol);
  }

  private heldBy(symbol): string[] {
    const own = symbol && symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
    return own?.declarations?.flatMap((each) => this.declaredAs(each)) ?? [ANY];
  }

  private declaredAs(declaration): string[] {
    const written = this.writtenTo(declaration);
    if (written.length > 0) return written.flatMap((node) => this.valuesOf(node));
    if (!ts.isBindingElement(declaration)) return [ANY];
    if (ts.isArrayBindingPattern(declaration.parent)) return this.keysOfEntries(declaration) ?? [ANY];
    const whole = this.checker.getTypeAtLocation(declaration.parent);
    const property = whole.getProperty((declaration.propertyName ?? declaration.name).text);
    return [...this.heldBy(property), ...this.valuesOf(declaration.initializer)];
  }

  /** The values of `key` in `Object.entries(object).map(([key]) => …)`. */
  private keysOfEntries(element): string[] | undefined {
    const { elements, parent: parameter } = element.parent;
    const receiver =
      ts.isParameter(parameter) && elements[0] === element && parameter.parent.parent.expression?.expression;
    if (!receiver) return undefined;
    const entries = this.checker.getSymbolAtLocation(receiver)?.valueDeclaration?.initializer ?? receiver;
    if (!ts.isCallExpression(entries) || entries.expression.getText() !== 'Object.entries') return undefined;
    const keys = this.checker.getTypeAtLocation(entries.arguments[0]).getProperties();
    return keys.length > 0 ? keys.map(({ name }) => name) : undefined;
  }

  /** The expressions that give a constant, a parameter or a property its value. */
  private writtenTo(declaration) {
    const { parent, name, initializer } = declaration;
    if (ts.isVariableDeclaration(declaration))
      return initializer && parent.flags & ts.NodeFlags.Const ? [initializer] : [];
    if (ts.isPropertyAssignment(declaration)) return [initializer];
    if (ts.isShorthandPropertyAssignment(declaration)) return [name];
    if (ts.isParameter(declaration)) {
      const position = parent.parameters.indexOf(declaration);
      const calls = (this.calls.get(nameOf(parent)) ?? []).filter((call) => this.targetOf(call) === parent);
      return calls.map((call) => call.arguments?.[position] ?? initializer);
    }
    if (!ts.isPropertySignature(declaration)) return [];
    const fills = (property) => {
      const expected = this.checker.getContextualType(property.parent);
      if (!expected)
        return this.checker.isTypeAssignableTo(...[property.parent, parent].map(this.checker.getTypeAtLocation));
      const kinds = expected.isUnion() ? expected.types : [expected];
      return kinds.some((kind) => kind.getProperty(name.text)?.declarations?.includes(declaration));
    };
    return (this.properties.get(name.text) ?? []).filter(fills).map((each) => each.initializer ?? each.name);
  }
}

function returnedBy({ body }) {
  const returns = (node) => {
    if (ts.isReturnStatement(node)) return [node.expression];
    return isFunction(node) ? [] : node.getChildren().flatMap(returns);
  };
  return ts.isBlock(body) ? returns(body) : [body];
}
