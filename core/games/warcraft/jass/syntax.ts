// The tree of a JASS file, as the parser gives it: names are not yet resolved, nor types checked.

/** Where a node begins, counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export type UnaryOperator = "not" | "+" | "-";
export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%";
export type ComparisonOperator = "==" | "!=" | "<" | ">" | "<=" | ">=";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | "and" | "or";

/** A call, as a statement or inside an expression. */
export interface Call extends Position {
  readonly kind: "call";
  readonly name: string;
  readonly args: readonly Expression[];
}

/** A variable or, with an index, one element of an array. */
export interface Reference extends Position {
  readonly kind: "variable";
  readonly name: string;
  readonly index?: Expression;
}

export interface Binary extends Position {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression =
  | Call
  | Reference
  | Binary
  | Position & { readonly kind: "integer" | "real"; readonly value: number }
  | Position & { readonly kind: "boolean"; readonly value: boolean }
  | Position & { readonly kind: "string"; readonly value: string }
  | Position & { readonly kind: "null" }
  /** `function NAME` */
  | Position & { readonly kind: "code"; readonly name: string }
  | Position & {
    readonly kind: "unary";
    readonly operator: UnaryOperator;
    readonly operand: Expression;
  };

/** An `if` or an `elseif`. */
export interface Branch {
  readonly condition: Expression;
  readonly body: readonly Statement[];
}

export type Statement =
  | Call
  | Position & { readonly kind: "set"; readonly target: Reference; readonly value: Expression }
  | Position & {
    readonly kind: "if";
    readonly branches: readonly Branch[];
    readonly otherwise: readonly Statement[];
  }
  | Position & { readonly kind: "loop"; readonly body: readonly Statement[] }
  | Position & { readonly kind: "exitwhen"; readonly condition: Expression }
  | Position & { readonly kind: "return"; readonly value?: Expression };

/** A global, a local or a parameter. */
export interface Variable extends Position {
  readonly name: string;
  readonly type: string;
  readonly array: boolean;
  readonly constant: boolean;
  readonly value?: Expression;
}

/** A native's declaration, or a function's first line. */
export interface Signature extends Position {
  readonly name: string;
  readonly parameters: readonly Variable[];
  /** A type's name, or `nothing`. */
  readonly returns: string;
}

export interface FunctionDefinition extends Signature {
  readonly locals: readonly Variable[];
  /** Without its `debug` statements, which the retail game does not run. */
  readonly body: readonly Statement[];
}

export interface TypeDefinition extends Position {
  readonly name: string;
  readonly base: string;
}

/** One file. Each list is in the order of the source. */
export interface Script {
  readonly file: string;
  readonly types: readonly TypeDefinition[];
  readonly globals: readonly Variable[];
  readonly natives: readonly Signature[];
  readonly functions: readonly FunctionDefinition[];
}
