import { standsBeside } from "../../gestures/picker";
import { asListed, completed, NOTHING } from "../../state/picking";
import { t } from "../../text";
import { IconButton } from "../../ui/Icon";
import { usePlay } from "../context";
import { MoveButton } from "../MoveButton";

/** Beside the prompt: the moves that could end here, and the way out of a move half made. */
export function MoveButtons() {
  const { picker } = usePlay();
  const { moves, picking, placing, take } = picker;
  const begun = picking.clicks.length > 0 || placing !== undefined;
  const ready = placing || (begun && standsBeside(picker)) ? [] : completed(moves, picking.clicks);
  if (!begun && ready.length === 0) return null;
  return (
    <div class="move-buttons">
      {ready.map((move) => (
        <MoveButton
          key={move.name}
          move={move}
          primary={ready.length === 1 && (begun || moves.length === 1)}
        />
      ))}
      {placing && (
        <button type="button" class="button move" onClick={() => take(asListed(placing))}>
          {t.rules.anywhere}
        </button>
      )}
      {begun && (
        <IconButton
          icon="close"
          label={t.rules.startOver}
          onClick={() => take({ picking: NOTHING })}
        />
      )}
    </div>
  );
}
