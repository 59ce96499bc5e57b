// Findings as the workflow commands of GitHub Actions, which shows each beside its line.
import type { Finding } from "./finding.ts";
import { describeFindings, groupLanguages } from "./wording.ts";

/** `placeOf` gives the file in the repository, and the line if that file has it. */
export function annotations(
  findings: readonly Finding[],
  placeOf: (finding: Finding) => Pick<Finding, "file" | "line">,
): string[] {
  return groupLanguages(findings).map((group) => {
    const [{ rule, label }] = group;
    const { file, line } = placeOf(group[0]);
    const properties = Object.entries({ file, line, title: label ? `${rule}: ${label}` : rule })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
    // The log shows only the message, so it repeats the file and the rule.
    return `::error ${properties}::${describeFindings(group)[0].replaceAll("%", "%25")}`;
  });
}
