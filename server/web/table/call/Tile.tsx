import { useLayoutEffect, useRef } from "preact/hooks";
import type { Face } from "../../call/call";
import { seatName } from "../../state/names";
import { t } from "../../text";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { SeatMark } from "../../ui/SeatMark";
import { usePlay } from "../context";

function Picture({ stream }: { stream: MediaStream }) {
  const ref = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    if (ref.current) ref.current.srcObject = stream;
  }, [stream]);
  return <video ref={ref} autoplay muted playsInline tabIndex={-1} aria-hidden="true" />;
}

export function Tile({ seat, mine, muted, video, link, speaking, picture }: Face) {
  const { table } = usePlay();
  const { seats } = table.layout;
  const name = seatName(table, seat);
  const isShown = video && picture && (mine || link === "connected");
  return (
    <li
      class={classes("call-tile", mine && "mine", speaking && !muted && "speaking")}
      style={{ "--seat": seats.find(({ id }) => id === seat)?.colour }}
    >
      {isShown ? (
        <Picture stream={picture} />
      ) : (
        <span class="call-initial" role="img" aria-label={t.call.noPicture}>
          {[...name][0]}
        </span>
      )}
      {link !== "connected" && <span class="call-link">{t.call.links[link]}</span>}
      <span class="call-name">
        <SeatMark seats={seats} seat={seat} />
        <span>{mine ? t.call.you : name}</span>
      </span>
      {(muted || speaking) && (
        <span
          class={classes("call-sign", muted && "muted")}
          role="img"
          aria-label={muted ? t.call.muted : t.call.speaking}
        >
          <Icon name={muted ? "muted" : "voice"} />
        </span>
      )}
    </li>
  );
}
