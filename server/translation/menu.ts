import { actionLabel, ENGLISH } from "../../core/menus/words.ts";
import { STARLANCER_ACTIONS } from "../../core/settings/actions.ts";
import { strFile, writeStr } from "../../core/text/str_file.ts";
import { fileAsSource, type TextSource } from "../games/text_source.ts";

/** The menu's texts, as a `.str` in UTF-8 that `--strings` takes. */
export function menuSource(): TextSource {
  const entries = [
    ...Object.entries(ENGLISH).map(([word, text]) => ({ label: `MENU:${word}`, text })),
    ...STARLANCER_ACTIONS.map((it) => ({ label: actionLabel(it), text: it.label ?? it.name })),
  ];
  const [file, encoding] = ["menu", "utf-8"];
  const bytes = writeStr(file, entries, encoding);
  const source = { file, bytes, encoding, text: new TextDecoder().decode(bytes) };
  return fileAsSource(strFile(source, { encoding }), ".str");
}
