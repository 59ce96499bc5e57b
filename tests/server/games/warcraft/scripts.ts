/** A map's script whose `main` is these statements. */
export function mainOf(...statements: string[]): string {
  return functionOf("main", statements);
}

export function functionOf(name: string, statements: string[], takes = "nothing"): string {
  const body = statements.map((statement) => `    ${statement}\n`).join("");
  return `function ${name} takes ${takes} returns nothing\n${body}endfunction\n`;
}

export const CAMPAIGN_STRINGS = String.raw`[Index]
CampaignList="Coast"
[Coast]
Header="First Campaign"
Name="Along the Coast"
DefaultOpen=1
EndCinematic="Cinematic","Home Again","CoastEd"
Mission0="Chapter One","Sand","Maps\Campaign\Coast01.w3m"
`;
