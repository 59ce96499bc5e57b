/**
 * Whether a label matches, in any case, with `*` for any run of characters and `?` for one.
 * It backs up only to the last star, so that no glob is slow.
 */
export function matchesGlob(label: string, glob: string): boolean {
  const [text, pattern] = [label.toLowerCase(), glob.toLowerCase()];
  let [at, next, star, starAt] = [0, 0, -1, 0];
  while (at < text.length) {
    if (pattern[next] === "*") [star, starAt] = [next++, at];
    else if (pattern[next] === "?" || pattern[next] === text[at]) [at, next] = [at + 1, next + 1];
    else if (star >= 0) [at, next] = [++starAt, star + 1];
    else return false;
  }
  return /^\**$/.test(pattern.slice(next));
}
