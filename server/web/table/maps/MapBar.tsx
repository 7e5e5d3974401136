import { useMemo, useState } from "preact/hooks";
import { hasMaps, isCovered, viewpointsOf } from "../../state/maps";
import { canAct } from "../../state/table";
import { t } from "../../text";
import { Icon, type IconName } from "../../ui/Icon";
import { usePlay } from "../context";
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
export function MapBar({ shown, show }: { shown: string | undefined; show(map: string): void }) {
  const { table, openMenu, openSheet } = usePlay();
  const [open, setOpen] = useState(false);
  const palette = useMemo(() => <Palette close={() => setOpen(false)} />, []);
  const { layout, catalogue } = table;
  const isStocked = canAct(table) && catalogue.palettes !== undefined;
  return (
    <>
      <div class="map-bar">
        {hasMaps(table) && (
          <select
            aria-label={t.maps.map}
            value={shown}
            onChange={({ currentTarget }) => show(currentTarget.value)}
          >
            {viewpointsOf(table).map((map) => (
              <option key={map.id} value={map.id}>
                {isCovered(table, map) ? t.maps.covered(map.title) : map.title}
              </option>
            ))}
            <option value={WHOLE_TABLE}>{t.maps.wholeTable}</option>
          </select>
        )}
        {isStocked && (
          <Tool
            icon="palette"
            label={t.maps.palette}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
        {canAct(table) && layout.buttons && (
          <Tool
            icon="bolt"
            label={t.maps.buttons}
            onClick={(event) => openMenu({ buttons: true }, event)}
          />
        )}
        {layout.charts && (
          <Tool icon="chart" label={t.maps.charts} onClick={() => openSheet({ kind: "charts" })} />
        )}
      </div>
      {isStocked && open && palette}
    </>
  );
}
