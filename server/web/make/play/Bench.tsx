import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetchLayout } from "../../net/api";
import type { Session } from "../../net/session";
import type { Layout, Mistake, NewTable } from "../../protocol";
import { formatAddress } from "../../state/address";
import { translated } from "../../state/translation";
import { t } from "../../text";
import { serverTranslator } from "../../text/module";
import { classes, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { SeatMark } from "../../ui/SeatMark";
import { MistakeList } from "../frame/StatusBar";
import { w } from "../text";
import { modtoolTranslator } from "../text/mistakes";

const ALL = "";
/** Where a refusal says that a script failed. */
const SCRIPT_FAULT = /([\w./-]+\.lua):(\d+): (.*)/s;

/** The frames whose sessions are listened to. */
const heard = new WeakSet<HTMLIFrameElement>();

/** A test table, and the sessions of those of its seats that have joined. */
export interface Seated {
  layout: Layout;
  sessions: Session[];
}

interface BenchProps {
  /** The table begins anew whenever this changes. */
  version: string;
  create(): Promise<NewTable>;
  /** Shows the line at which a script has failed. */
  open?(fault: Mistake): void;
  /** Further buttons. */
  children?: (seated: () => Seated | undefined) => ComponentChildren;
}

/** A test table with every seat in a frame, where it stays while another is shown. */
export function Bench({ version, create, open, children }: BenchProps) {
  const [fault, setFault] = useState<Mistake & { key: string }>();
  const [round, setRound] = useState(0);
  const [wished, setShown] = useState(ALL);
  const seen = useRef(new Map<string, Session>());
  const { value, error, stale } = useLoaded(`${version} ${round}`, async () => {
    const table = await create();
    return { table, layout: await fetchLayout(table.id) };
  });
  const seats = translated(value?.layout.seats ?? [], serverTranslator());
  const shown = seats.some(({ id }) => id === wished) ? wished : ALL;
  const count = shown === ALL ? seats.length : 1;
  const seated = () =>
    value && {
      layout: value.layout,
      sessions: seats.flatMap(({ id }) => seen.current.get(`${value.table.id} ${id}`) ?? []),
    };
  const listen = (key: string) => (frame: HTMLIFrameElement | null) => {
    if (!frame || heard.has(frame)) return;
    heard.add(frame);
    frame.addEventListener("session", (event) => {
      const session = (event as CustomEvent<Session>).detail;
      seen.current.set(key, session);
      session.subscribe((news) => {
        const [, file, line, text = ""] =
          (news.type === "refused" && SCRIPT_FAULT.exec(news.reason)) || [];
        if (file)
          modtoolTranslator().then((translate) =>
            setFault({ key, file, line: Number(line), text: translate(text) }),
          );
      });
    });
  };
  return (
    <div class="bench">
      <div class="arrange-bar">
        {[{ id: ALL, title: w.play.allSeats }, ...(seats.length > 1 ? seats : [])].map(
          ({ id, title }) => (
            <button
              key={id}
              type="button"
              class={classes("button", id !== shown && "quiet")}
              aria-pressed={id === shown}
              onClick={() => setShown(id)}
            >
              {title}
            </button>
          ),
        )}
        <span class="spacer" />
        <button type="button" class="button" onClick={() => setRound(round + 1)}>
          <Icon name="turn" />
          {w.play.again}
        </button>
        {children?.(seated)}
      </div>
      <Problem text={stale ? undefined : error?.message} />
      {!value && stale && <p class="editor-empty">{t.common.loading}</p>}
      {value && (
        <div
          class="frames"
          style={{ "--columns": count > 3 ? Math.ceil(Math.sqrt(count)) : count }}
        >
          {seats.map(({ id: seat, title }) => (
            <section key={`${value.table.id} ${seat}`} hidden={shown !== ALL && shown !== seat}>
              <h2>
                <SeatMark seats={seats} seat={seat} />
                {title}
              </h2>
              <iframe
                ref={listen(`${value.table.id} ${seat}`)}
                title={title}
                src={formatAddress({
                  table: value.table.id,
                  seat,
                  invite: value.table.seats[seat]?.invite,
                })}
              />
            </section>
          ))}
        </div>
      )}
      {value && fault?.key.startsWith(value.table.id) && (
        <section class="mistakes" role="alert">
          <h2>{w.play.fault}</h2>
          <MistakeList mistakes={[fault]} open={open} />
        </section>
      )}
    </div>
  );
}
