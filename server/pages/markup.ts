/** HTML that is safe to write out as it is. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template in which every string is escaped, so that a map's text stays text. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  // The templates' own indentation would be half of a large page.
  const tidy = parts.map((part) => part.replace(/\n\s*/g, "\n"));
  return new Markup(String.raw({ raw: tidy }, ...contents.map(sourceOf)));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === undefined || content === false) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
