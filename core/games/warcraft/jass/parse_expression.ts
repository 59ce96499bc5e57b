import type { Lexer, Token } from "./lexer.ts";
import { LIMITS } from "../runtime/limits.ts";
import type { BinaryOperator, Call, Expression, Reference, UnaryOperator } from "./syntax.ts";

/**
 * From the lowest precedence to the highest. Unlike most languages, JASS binds `or` tighter than
 * `and`.
 */
const LEVELS = ["and", "or", "== !=", "< > <= >=", "not", "+ -", "* / %"];
const PRECEDENCE = new Map(
  LEVELS.flatMap((operators, level) => operators.split(" ").map((each) => [each, level])),
);

/** Refuses a tree so deep that walking it could overflow JavaScript's stack. */
export function checkDepth(lexer: Lexer, depth: number): void {
  if (depth <= LIMITS.nesting) return;
  const problem = `This is nested or chained more than ${LIMITS.nesting} deep`;
  throw lexer.error(problem, lexer.token, "Split it into several statements or functions.");
}

/** Reads an expression that stands `depth` levels down in its function. */
export function parseExpression(lexer: Lexer, depth: number): Expression {
  return parseOperators(lexer, depth, 0);
}

function parseOperators(lexer: Lexer, depth: number, loosest: number): Expression {
  let left = parseOperand(lexer, depth + 1);
  for (;;) {
    const { kind, text, line, column } = lexer.token;
    const level = kind === "symbol" && text !== "not" ? PRECEDENCE.get(text) : undefined;
    if (level === undefined || level < loosest) return left;
    lexer.take();
    const right = parseOperators(lexer, depth + 1, level + 1);
    left = { kind: "binary", operator: text as BinaryOperator, left, right, line, column };
    // A chain such as `a + b + c` makes the tree deeper with no recursion, so its height is
    // checked.
    const height = 1 + Math.max(heightOf(left.left), heightOf(right));
    checkDepth(lexer, depth + height);
    heights.set(left, height);
  }
}

const heights = new WeakMap<Expression, number>();

function heightOf(node: Expression | undefined): number {
  switch (node?.kind) {
    case "binary":
      return heights.get(node)!;
    case "unary":
      return 1 + heightOf(node.operand);
    case "variable":
      return 1 + heightOf(node.index);
    case "call":
      return 1 + node.args.reduce((most, each) => Math.max(most, heightOf(each)), 0);
    default:
      return 0;
  }
}

function parseOperand(lexer: Lexer, depth: number): Expression {
  checkDepth(lexer, depth);
  const { kind, text, value, line, column } = lexer.token;
  if (kind === "name") {
    const name = lexer.take();
    return lexer.sees("(") ? parseCall(lexer, name, depth) : parseReference(lexer, name, depth);
  }
  if (kind === "integer" || kind === "real") {
    lexer.take();
    return { kind, value, line, column };
  }
  if (kind === "string") return { kind, value: lexer.take().text, line, column };
  if (lexer.accept("true") || lexer.accept("false")) {
    return { kind: "boolean", value: text === "true", line, column };
  }
  if (lexer.accept("null")) return { kind: "null", line, column };
  if (lexer.accept("function")) {
    return { kind: "code", name: lexer.name("a function").text, line, column };
  }
  if (lexer.accept("(")) {
    const inner = parseExpression(lexer, depth);
    lexer.expect(")");
    return inner;
  }
  if (lexer.accept("not") || lexer.accept("-") || lexer.accept("+")) {
    const operand = text === "not"
      ? parseOperators(lexer, depth, PRECEDENCE.get(text)!)
      : parseOperand(lexer, depth + 1);
    return { kind: "unary", operator: text as UnaryOperator, operand, line, column };
  }
  throw lexer.unexpected("a value");
}

/** Reads the arguments that follow a function's name. */
export function parseCall(lexer: Lexer, { text, line, column }: Token, depth: number): Call {
  const args = [];
  lexer.expect("(");
  if (!lexer.sees(")")) {
    do args.push(parseExpression(lexer, depth)); while (lexer.accept(","));
  }
  lexer.expect(")", "Separate the arguments with commas, and close the call on the same line.");
  return { kind: "call", name: text, args, line, column };
}

/** Reads the index, if any, that follows a variable's name. */
export function parseReference(lexer: Lexer, name: Token, depth: number): Reference {
  let index;
  if (lexer.accept("[")) {
    index = parseExpression(lexer, depth);
    lexer.expect("]");
  }
  return { kind: "variable", name: name.text, index, line: name.line, column: name.column };
}
