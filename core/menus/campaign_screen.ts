// The front end: a list of campaigns, and then a list of one campaign's missions and movies.
import { availableCampaigns, availableRows, type Catalogue } from "../campaign/availability.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";
import { COLORS, type Layout, moved } from "../ui/layout.ts";
import { notice, pane, titled, UNDER_TITLE } from "../ui/panels.ts";
import type { Page, Screen } from "../ui/screen.ts";
import { ListView, ScrollList } from "../ui/scroll_list.ts";
import { buttons, scrollArrows, touchButtonsHeight } from "./buttons.ts";
import { type Menu, type MenuContext, type MenuEffect, type MenuOwner, openMenu } from "./menu.ts";
import { say } from "./words.ts";

const LIST_TOP = moved(UNDER_TITLE, 0, 22);
const ROOM_BELOW_LIST = 54;
const PANE = { x: -214, width: 428 };
const ROW_HEIGHT = 38;
const SCROLLER = moved(LIST_TOP, 232, 0);
const SHAPES = { campaign: "campaign", mission: "mission", movie: "camera" } as const;

interface Entry {
  readonly kind: keyof typeof SHAPES;
  readonly header: string;
  readonly title: string;
  press(): void;
}

/**
 * Opens on the rows of `campaign` or of a game's only campaign, and else on the list of campaigns.
 * `campaign` is an id, a title or a header, in any case; `tft/Human` tells editions apart.
 */
export function openCampaignScreen(
  owner: MenuOwner,
  options: Catalogue & { readonly campaign?: string },
): Menu {
  const { campaigns, campaign: name } = options;
  const only = campaigns.length === 1 ? campaigns[0] : undefined;
  const first = name === undefined ? only : campaignNamed(campaigns, name);
  return openMenu(
    owner,
    (context) => first ? rowsScreen(context, options, first) : campaignsScreen(context, options),
  );
}

function campaignNamed(campaigns: readonly Campaign[], name: string): Campaign {
  const qualified = ({ edition, id }: Campaign) => `${edition}/${id}`;
  const found = campaigns.find((campaign) =>
    [campaign.id, qualified(campaign), campaign.title, campaign.header]
      .some((known) => known.toLowerCase() === name.toLowerCase())
  );
  if (found) return found;
  const names = campaigns.map((campaign) =>
    campaigns.find(({ id }) => id === campaign.id) === campaign ? campaign.id : qualified(campaign)
  );
  throw new InputError(`There is no campaign named "${name}"`, {
    cure: suggest(name, names) ?? "Name a game's folder with --data.",
  });
}

function campaignsScreen(context: MenuContext, catalogue: Catalogue): Screen {
  const { owner } = context;
  return listScreen(context, {
    title: say(owner, "SelectACampaign"),
    ifEmpty: say(owner, catalogue.campaigns.length === 0 ? "NoCampaign" : "Locked"),
    entries: () =>
      availableCampaigns(catalogue).map((campaign) => ({
        kind: "campaign",
        header: campaign.header,
        title: campaign.title || campaign.id,
        press: () => context.go(() => rowsScreen(context, catalogue, campaign)),
      })),
  });
}

function rowsScreen(context: MenuContext, catalogue: Catalogue, campaign: Campaign): Screen {
  const back = () => context.go(() => campaignsScreen(context, catalogue));
  return listScreen(context, {
    title: [campaign.header, campaign.title].filter(Boolean).join(": ") || campaign.id,
    ifEmpty: say(context.owner, "Locked"),
    back: catalogue.campaigns.length > 1 ? back : undefined,
    entries: () =>
      availableRows(catalogue, campaign).map(({ kind, header, title, file }) => {
        const effect: MenuEffect = kind === "movie"
          ? { kind: "play-movie", movie: file }
          : { kind: "start-map", map: file };
        return { kind, header, title: title || file, press: () => context.ask(effect) };
      }),
  });
}

function listScreen(
  context: MenuContext,
  options: { title: string; ifEmpty: string; entries(): Entry[]; back?(): void },
): Screen {
  const { title, ifEmpty, entries, back } = options;
  const list = new ScrollList();
  return {
    name: "campaign",
    back,
    cacheKey: () => JSON.stringify(entries()),
    page(layout) {
      const body = entries().length > 0
        ? entryList(context, layout, list, entries())
        : { background: notice(layout, ifEmpty), items: [] };
      const exits = back ? buttons(context, layout, [["Back", { x: 0, y: -32 }, back]]) : [];
      const background = [...titled(layout, title), ...body.background];
      return { list, background, items: [...body.items, ...exits] };
    },
  };
}

function entryList(
  context: MenuContext,
  layout: Layout,
  list: ScrollList,
  entries: Entry[],
): Page {
  const rowHeight = Math.max(ROW_HEIGHT, layout.finger);
  const below = layout.finger ? touchButtonsHeight(layout, 1) : ROOM_BELOW_LIST;
  const view = new ListView(layout, list, {
    top: LIST_TOP,
    panes: [PANE],
    rowHeight,
    room: Math.min(layout.roomBelow(LIST_TOP) - below, entries.length * rowHeight),
    rows: entries.length,
  });
  const text = { x: 30, maxWidth: PANE.width - 66 };
  const rows = entries.map(({ kind, header, title, press }, row) => {
    const state = header ? `${kind}, ${header}` : kind;
    return view.row(row, { label: title, id: `${row} ${title}`, state, press }, (top) => ({
      at: moved(top, PANE.x + 26, rowHeight / 2),
      shape: SHAPES[kind],
      texts: [
        ...header ? [{ ...text, text: header, y: -17, color: COLORS.blue }] : [],
        { ...text, text: title, y: header ? -2 : -9, font: "large" },
      ],
    }));
  });
  return {
    background: [...pane(layout, view.panes[0]), ...view.scrollBar(SCROLLER)],
    items: [
      ...rows,
      ...entries.length > list.visibleRows ? scrollArrows(context, view, SCROLLER) : [],
    ],
  };
}
