// PKWARE's Data Compression Library format: LZ77 with three fixed prefix codes.
// node-pkware copies all of its output for each byte that it adds and takes no bound on that
// output, so one large or damaged sector would stall the server.

/** Each symbol's code length in bits, a hexadecimal digit each. The codes are canonical. */
const CODE_LENGTHS = {
  literal: "bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b" +
    "c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc" +
    "d".repeat(48) + "c".repeat(48) + "dcdddcdddcddddcdddcccddddddddddd",
  length: "3233444555566677",
  distance: "2445555" + "6".repeat(15) + "7".repeat(26) + "8".repeat(16),
};
const LENGTH_BASES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264];
const END_LENGTH = 519;

/** By the next `bits` bits of input: a symbol times 16, plus the length of its code. */
interface Code {
  readonly bits: number;
  readonly lookup: Uint16Array;
}

let codes: Record<keyof typeof CODE_LENGTHS, Code> | undefined;

function buildCode(digits: string): Code {
  const symbols = [...digits].map((digit, symbol) => ({ symbol, length: parseInt(digit, 16) }))
    .sort((a, b) => a.length - b.length);
  const bits = symbols.at(-1)!.length;
  const lookup = new Uint16Array(1 << bits);
  let code = 0;
  for (const { symbol, length } of symbols) {
    // The stream holds a code inverted, and its first bit lowest.
    let stored = 0;
    for (let bit = 0; bit < length; bit++) stored |= (~code >> (bits - 1 - bit) & 1) << bit;
    for (; stored < lookup.length; stored += 1 << length) lookup[stored] = symbol << 4 | length;
    code += 1 << (bits - length);
  }
  return { bits, lookup };
}

/** Unpacks at most `limit` bytes. Throws a RangeError if the input is damaged. */
export function explode(input: Uint8Array, limit: number): Uint8Array {
  codes ??= {
    literal: buildCode(CODE_LENGTHS.literal),
    length: buildCode(CODE_LENGTHS.length),
    distance: buildCode(CODE_LENGTHS.distance),
  };
  let position = 0;
  const peek = (bits: number) => {
    const at = position >>> 3;
    const window = (input[at] ?? 0) | (input[at + 1] ?? 0) << 8 | (input[at + 2] ?? 0) << 16;
    return window >> (position & 7) & (1 << bits) - 1;
  };
  const take = (bits: number) => {
    const value = peek(bits);
    if ((position += bits) > input.length * 8) throw new RangeError("the data ends too soon");
    return value;
  };
  const decode = ({ bits, lookup }: Code) => {
    const entry = lookup[peek(bits)];
    take(entry & 15);
    return entry >> 4;
  };

  const codedLiterals = take(8);
  const windowBits = take(8);
  if (codedLiterals > 1 || windowBits < 4 || windowBits > 6) throw new RangeError("bad header");

  const output = new Uint8Array(limit);
  let size = 0;
  while (size < limit) {
    if (take(1) === 0) {
      output[size++] = codedLiterals ? decode(codes.literal) : take(8);
      continue;
    }
    const symbol = decode(codes.length);
    const length = LENGTH_BASES[symbol] + take(Math.max(0, symbol - 7));
    if (length === END_LENGTH) break;
    const lowBits = length === 2 ? 2 : windowBits;
    const distance = (decode(codes.distance) << lowBits | take(lowBits)) + 1;
    if (distance > size || size + length > limit) throw new RangeError("a copy is out of bounds");
    for (const end = size + length; size < end; size++) output[size] = output[size - distance];
  }
  return output.subarray(0, size);
}
