import { isActive, pressButton } from "../../gestures/buttons";
import type { Button } from "../../protocol";
import { spelt } from "../../state/shortcuts";
import { buttonsOf, isOffered, offerOf, turnButton } from "../../state/toolbars";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { usePlay } from "../context";
import { LazyImg } from "../pictures";

function ModuleButton({ button, zone }: { button: Button; zone?: string }) {
  const play = usePlay();
  const offer = offerOf(button, play.windows.offers);
  const { title = offer?.title, shortcut = offer?.shortcut, hint, bare, buttons } = button;
  const active = isActive(play, button, zone);
  const icon = (active && button.active_icon) || button.icon;
  const tip = [hint ?? title, shortcut && `(${spelt(shortcut)})`].filter(Boolean).join(" ");
  return (
    <button
      type="button"
      class={classes("module-button", bare && "bare")}
      title={tip}
      aria-label={title}
      aria-pressed={active}
      aria-disabled={offer?.disabled}
      aria-haspopup={buttons && "dialog"}
      onClick={(event) =>
        buttons ? play.openMenu({ menu: button, of: zone }, event) : pressButton(play, button, zone)
      }
    >
      {icon && <LazyImg hash={play.table.layout.module.hash} path={icon} />}
      {!bare && <span>{title}</span>}
      {buttons && <Icon name="down" />}
    </button>
  );
}

/** The toolbar of a map or a hand, which has that `title`, or else the game's. */
export function Buttons({ zone, title }: { zone?: string; title?: string }) {
  const { table, windows } = usePlay();
  const buttons = buttonsOf(table, zone).filter(
    (each) => each !== turnButton(table) && isOffered(table, each, windows.offers),
  );
  if (buttons.length === 0) return null;
  return (
    <fieldset
      class="module-buttons"
      aria-label={title ? t.tools.buttonsOf(title) : t.tools.buttons}
    >
      {buttons.map((button, index) => (
        <ModuleButton key={index} button={button} zone={zone} />
      ))}
    </fieldset>
  );
}
