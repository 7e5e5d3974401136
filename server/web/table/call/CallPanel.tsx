import { useState } from "preact/hooks";
import type { Call } from "../../call/call";
import { useChangesOf } from "../../call/hooks";
import { seatName } from "../../state/names";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { useCompany } from "../company/context";
import { usePlay } from "../context";
import { JoinDialog } from "./JoinDialog";
import { Tile } from "./Tile";

const columnsFor = (tiles: number) => (tiles <= 2 || tiles === 4 ? 2 : tiles <= 6 ? 3 : 4);

function Calling({ call }: { call: Call }) {
  const { table } = usePlay();
  const { faces, muted, video } = call;
  const inOrder = table.layout.seats.flatMap(({ id }) => faces.filter(({ seat }) => seat === id));
  return (
    <section class="call" aria-label={t.call.title}>
      <ul
        class={classes("call-tiles", faces.length > 4 && "many")}
        style={{ "--columns": columnsFor(faces.length) }}
      >
        {inOrder.map((face) => (
          <Tile key={`${face.seat} ${face.mine}`} {...face} />
        ))}
        {faces.length === 1 && <li class="call-alone note">{t.call.alone}</li>}
      </ul>
      <div class="call-controls">
        <IconButton
          icon={muted ? "muted" : "microphone"}
          class={classes(muted && "off")}
          label={muted ? t.call.unmute : t.call.mute}
          onClick={() => call.setMuted(!muted)}
        />
        <IconButton
          icon={video ? "camera" : "blind"}
          class={classes(!video && "off")}
          label={video ? t.call.cameraOff : t.call.cameraOn}
          onClick={() => call.setVideo(!video)}
        />
        <IconButton
          icon="phone"
          class="hang-up"
          label={t.call.leave}
          onClick={() => call.leave()}
        />
      </div>
      {faces.some(({ link }) => link === "failed") && (
        <p class="note call-failure" role="status">
          {t.call.noRoute}
        </p>
      )}
    </section>
  );
}

/** Beside the seats: the way into the call, and then its tiles. */
export function CallPanel() {
  const { table } = usePlay();
  const { call, held } = useCompany();
  const [open, setOpen] = useState(false);
  useChangesOf(call);
  const hasCompany = table.layout.seats.some(
    ({ id }) => !table.view.seats[id]?.bot && !held.some(({ seat }) => seat === id),
  );
  if (!table.me || !(hasCompany || call.joined)) return null;

  const names = call.session.state.callers.map(({ seat }) => seatName(table, seat));
  const close = () => {
    setOpen(false);
    if (call.asking) call.leave();
    else call.dismissTrouble();
  };
  return (
    <>
      {call.joined ? (
        <Calling call={call} />
      ) : (
        <button
          type="button"
          class={classes("button call-door", names.length > 0 && "ringing")}
          onClick={() => setOpen(true)}
        >
          <Icon name="phone" />
          <span>{names.length > 0 ? t.call.join(names) : t.call.title}</span>
        </button>
      )}
      {(open || call.trouble) && <JoinDialog call={call} names={names} close={close} />}
    </>
  );
}
