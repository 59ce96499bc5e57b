import { InputError } from "../../../errors.ts";
import { Lexer, type Token } from "./lexer.ts";
import { LIMITS } from "../runtime/limits.ts";
import { checkDepth, parseCall, parseExpression, parseReference } from "./parse_expression.ts";
import type {
  FunctionDefinition,
  Script,
  Signature,
  Statement,
  TypeDefinition,
  Variable,
} from "./syntax.ts";

/** The keywords that end a block, or show that its end was forgotten. */
const BLOCK_ENDS = new Set([
  "endfunction",
  "endif",
  "endloop",
  "else",
  "elseif",
  "function",
  "constant",
]);

/** Parses one JASS file. The first fault is an InputError with its line and column. */
export function parseJass(text: string, file: string): Script {
  if (text.length > LIMITS.sourceLength) {
    const problem = `A script may have at most ${LIMITS.sourceLength} characters`;
    throw new InputError(problem, { at: { file }, cure: "Check that this file is a JASS script." });
  }
  const lexer = new Lexer(text, file);
  const types: TypeDefinition[] = [];
  const globals: Variable[] = [];
  const natives: Signature[] = [];
  const functions: FunctionDefinition[] = [];
  for (lexer.skipEmptyLines(); lexer.token.kind !== "end"; lexer.endLine()) {
    const opener = lexer.token;
    const constant = lexer.accept("constant");
    if (lexer.accept("native")) natives.push(parseSignature(lexer));
    else if (lexer.accept("function")) functions.push(parseFunction(lexer, opener));
    else if (!constant && lexer.accept("type")) types.push(parseType(lexer));
    else if (!constant && lexer.accept("globals")) parseGlobals(lexer, opener, globals);
    else {
      throw lexer.unexpected(
        '"function", "globals", "native" or "type"',
        "Statements belong in a function, such as main. Compile vJASS to plain JASS first.",
      );
    }
  }
  return { file, types, globals, natives, functions };
}

function parseType(lexer: Lexer): TypeDefinition {
  const { text: name, line, column } = lexer.name("a type");
  lexer.expect("extends");
  return { name, base: lexer.name("a type").text, line, column };
}

function parseGlobals(lexer: Lexer, opener: Token, globals: Variable[]): void {
  for (lexer.endLine(); lexer.token.kind === "name" || lexer.sees("constant"); lexer.endLine()) {
    globals.push(parseVariable(lexer, lexer.accept("constant")));
  }
  close(lexer, "endglobals", opener);
}

function parseVariable(lexer: Lexer, constant: boolean): Variable {
  const type = lexer.name("a type").text;
  const array = lexer.accept("array");
  const { text: name, line, column } = lexer.name("a variable");
  const value = !array && lexer.accept("=") ? parseExpression(lexer, 0) : undefined;
  return { name, type, array, constant, value, line, column };
}

function parseSignature(lexer: Lexer): Signature {
  const { text: name, line, column } = lexer.name("a function");
  const parameters: Variable[] = [];
  lexer.expect("takes", 'Write it like "function main takes nothing returns nothing".');
  if (!lexer.accept("nothing")) {
    do {
      const type = lexer.name("a type").text;
      const { text: name, line, column } = lexer.name("a parameter");
      parameters.push({ name, type, array: false, constant: false, line, column });
    } while (lexer.accept(","));
  }
  lexer.expect("returns");
  const returns = lexer.accept("nothing") ? "nothing" : lexer.name("a type").text;
  return { name, parameters, returns, line, column };
}

function parseFunction(lexer: Lexer, opener: Token): FunctionDefinition {
  const { name, parameters, returns, line, column } = parseSignature(lexer);
  const locals = [];
  for (lexer.endLine(); lexer.accept("local"); lexer.endLine()) {
    locals.push(parseVariable(lexer, false));
  }
  const body = parseBlock(lexer, { depth: 0, inLoop: false });
  close(lexer, "endfunction", opener);
  return { name, parameters, returns, locals, body, line, column };
}

interface Nesting {
  readonly depth: number;
  readonly inLoop: boolean;
}

function endsBlock({ kind, text }: Token): boolean {
  return kind === "end" || (kind === "symbol" && BLOCK_ENDS.has(text));
}

function parseBlock(lexer: Lexer, nesting: Nesting): Statement[] {
  checkDepth(lexer, nesting.depth);
  const body = [];
  while (!endsBlock(lexer.token)) {
    const debug = lexer.accept("debug");
    const statement = parseStatement(lexer, nesting);
    if (!debug) body.push(statement);
    lexer.endLine();
  }
  return body;
}

function parseStatement(lexer: Lexer, { depth, inLoop }: Nesting): Statement {
  const opener = lexer.token;
  const { line, column } = opener;
  if (lexer.accept("call")) return parseCall(lexer, lexer.name("a function"), depth);
  if (lexer.accept("set")) {
    const target = parseReference(lexer, lexer.name("a variable"), depth);
    lexer.expect("=");
    return { kind: "set", target, value: parseExpression(lexer, depth), line, column };
  }
  if (lexer.accept("if")) return parseIf(lexer, opener, { depth: depth + 1, inLoop });
  if (lexer.accept("loop")) {
    lexer.endLine();
    const body = parseBlock(lexer, { depth: depth + 1, inLoop: true });
    close(lexer, "endloop", opener);
    return { kind: "loop", body, line, column };
  }
  if (lexer.accept("exitwhen")) {
    if (!inLoop) throw lexer.error('"exitwhen" is outside any loop', opener, 'Use "return".');
    return { kind: "exitwhen", condition: parseExpression(lexer, depth), line, column };
  }
  if (lexer.accept("return")) {
    const value = lexer.token.kind === "newline" ? undefined : parseExpression(lexer, depth);
    return { kind: "return", value, line, column };
  }
  throw lexer.unexpected(
    "a statement",
    lexer.sees("local")
      ? "Declare locals at the top of the function."
      : 'Begin a call with "call", and an assignment with "set".',
  );
}

function parseIf(lexer: Lexer, opener: Token, inside: Nesting): Statement {
  const branches = [];
  do {
    const condition = parseExpression(lexer, inside.depth);
    lexer.expect("then", lexer.sees("=") ? 'Compare with "==".' : undefined);
    lexer.endLine();
    branches.push({ condition, body: parseBlock(lexer, inside) });
  } while (lexer.accept("elseif"));
  let otherwise: Statement[] = [];
  if (lexer.accept("else")) {
    lexer.endLine();
    otherwise = parseBlock(lexer, inside);
  }
  close(lexer, "endif", opener);
  return { kind: "if", branches, otherwise, line: opener.line, column: opener.column };
}

function close(lexer: Lexer, keyword: string, opener: Token): void {
  if (lexer.accept(keyword)) return;
  throw lexer.unexpected(`"${keyword}"`, `Close the "${opener.text}" of line ${opener.line}.`);
}
