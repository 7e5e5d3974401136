import { useMemo } from "preact/hooks";
import { firstMap, hasMaps, isCovered, mapsOf, viewpointsOf } from "../../state/maps";
import { canAct } from "../../state/table";
import { buttonsOf, leadsToAll, unlisted } from "../../state/toolbars";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { usePlay } from "../context";
import { Buttons } from "./Buttons";
import { Palette } from "./Palette";

/** Stands for all the maps at once. No zone has this id. */
export const WHOLE_TABLE = ":table";

interface ToolProps {
  icon: IconName;
  label: string;
  "aria-expanded"?: boolean;
  onClick(event: MouseEvent): void;
}

function Tool({ icon, label, ...rest }: ToolProps) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** The way to each map and grid, and to the game's palette, buttons and charts. */
export function MapBar() {
  const { table, windows, openMenu, openSheet } = usePlay();
  const { layout, catalogue } = table;
  const { shown = WHOLE_TABLE, arrange } = windows;
  const map = mapsOf(table).find((each) => each.id === shown && !isCovered(table, each));
  const viewpoints = viewpointsOf(table);
  const hasActions = layout.toolbars ? unlisted(table, windows.offers).length > 0 : layout.buttons;
  const own = map && <Buttons zone={map.id} title={map.title} />;
  // In one scrolling row, the buttons for which a player came to this map must not be the last.
  const leads = !windows.isWide && map?.id !== firstMap(table)?.id;
  // A finger gets no tooltips, so the icons are also listed by name.
  const all = [...(map ? buttonsOf(table, map.id) : []), ...buttonsOf(table)];
  return (
    <div class={classes("map-bar", layout.toolbars && "docked")}>
      {viewpoints.length > 1 && (
        <select
          aria-label={t.maps.map}
          value={shown}
          onChange={({ currentTarget: { value } }) => arrange(() => ({ goal: { map: value } }))}
        >
          {viewpoints.map((each) => (
            <option key={each.id} value={each.id}>
              {isCovered(table, each) ? t.maps.covered(each.title) : each.title}
            </option>
          ))}
          <option value={WHOLE_TABLE}>{t.maps.wholeTable}</option>
        </select>
      )}
      {!windows.isWide && all.length > 0 && (
        <Tool
          icon="dots"
          label={t.tools.all}
          onClick={(event) =>
            openMenu(
              { menu: { kind: "menu", title: t.tools.all, buttons: all }, of: map?.id },
              event,
            )
          }
        />
      )}
      <div key={leads ? map?.id : ""} class="tools">
        {leads && own}
        {windows.isWide && hasMaps(table) && (viewpoints.length > 1 || layout.charts) && (
          <Tool
            icon="beside"
            label={t.tools.beside}
            onClick={(event) => openMenu({ windows: true }, event)}
          />
        )}
        {canAct(table) && !leadsToAll(table, "palette", catalogue.palettes ?? []) && (
          <Tool
            icon="palette"
            label={t.maps.palette}
            aria-expanded={windows.palette === ""}
            onClick={() => arrange(({ palette }) => ({ palette: palette === "" ? undefined : "" }))}
          />
        )}
        {canAct(table) && hasActions && (
          <Tool
            icon="bolt"
            label={t.maps.buttons}
            onClick={(event) => openMenu({ buttons: "unlisted" }, event)}
          />
        )}
        {!leadsToAll(table, "chart", layout.charts ?? []) && (
          <Tool icon="chart" label={t.maps.charts} onClick={() => openSheet({ kind: "charts" })} />
        )}
        <Buttons />
        {!leads && own}
      </div>
    </div>
  );
}

export function OpenPalette() {
  const { table, windows } = usePlay();
  const { palette: folder, arrange } = windows;
  const palette = useMemo(
    () => (
      <Palette
        key={folder}
        folder={folder ?? ""}
        close={() => arrange(() => ({ palette: undefined }))}
      />
    ),
    [folder],
  );
  return canAct(table) && folder !== undefined ? palette : null;
}
