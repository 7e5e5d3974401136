import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { preference } from "../../net/memory";
import { operatorWith } from "../../net/operator";
import type { Mistake } from "../../protocol";
import { at } from "../../state/base";
import { CopyLink } from "../../ui/CopyLink";
import { Confirm, Dialog } from "../../ui/Dialog";
import { download } from "../../ui/files";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/requests";
import { useEditing } from "../context";
import { addressOf, type DraftLink, forgetDraft } from "../draft/links";
import { w } from "../text";
import { PrintSize } from "./PrintSize";
import { MistakeList } from "./StatusBar";

function Way({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children?: ComponentChildren;
}) {
  return (
    <section class="way">
      <h3>{title}</h3>
      <p class="note">{note}</p>
      <div>{children}</div>
    </section>
  );
}

export function Share({ link, close }: { link: DraftLink; close(): void }) {
  const { draft, gameId, preview } = useEditing();
  const { run, busy, problem } = useRequest();
  const [asking, setAsking] = useState<"erase" | "replace">();
  const [isOffered, setOffered] = useState(false);
  const [scale, setScale] = useState(100);
  const [remarks, setRemarks] = useState<Mistake[]>([]);
  const name = preview.built?.module.id ?? "game";
  const token = preference("token");
  const made = async (file: string, fields?: object) => {
    await draft.flush();
    return draft.routes.download(file, fields);
  };
  const pack = async () => (await made("module.fogmod")).file;
  const print = (paper: string) => async () => {
    setRemarks([]);
    const { file, warnings } = await made("print.pdf", {
      paper,
      scale,
      ...(gameId && { game: gameId }),
    });
    download(file, `${name}.pdf`);
    setRemarks(
      warnings.filter(({ text }) => !preview.warnings.some((known) => known.text === text)),
    );
  };
  const offer = async (mayReplace: boolean) => {
    const operator = operatorWith(token ?? "");
    if (!mayReplace && (await operator.survey()).modules.some(({ id }) => id === name))
      return setAsking("replace");
    await operator.upload(new File([await pack()], `${name}.fogmod`), true);
    setOffered(true);
  };
  const erase = async () => {
    await draft.routes.erase();
    forgetDraft(link.id);
    location.assign(at("/make"));
  };
  const deed = (label: string, job: () => Promise<unknown>) => (
    <button type="button" class="button" disabled={busy} onClick={() => run(job)}>
      {label}
    </button>
  );
  const { share } = w;
  return (
    <Dialog title={share.title} close={close}>
      <Way title={share.module} note={share.moduleNote}>
        {deed(share.download, async () => download(await pack(), `${name}.fogmod`))}
      </Way>
      <Way title={share.paper} note={share.paperNote}>
        <PrintSize scale={scale} change={setScale} />
        {deed(share.a4, print("a4"))}
        {deed(share.letter, print("letter"))}
        {remarks.length > 0 && (
          <section class="mistakes" role="alert">
            <h2>{share.remarks}</h2>
            <MistakeList mistakes={remarks} />
          </section>
        )}
      </Way>
      {link.key && (
        <>
          <Way
            title={share.lobby}
            note={isOffered ? share.offered : token ? share.lobbyYours : share.lobbyNote}
          >
            {token && deed(share.offer, () => offer(false))}
          </Way>
          <Way title={share.link} note={share.linkNote(draft.quota)}>
            <CopyLink link={location.origin + addressOf(link)} title={draft.title} />
            {deed(share.erase, async () => setAsking("erase"))}
          </Way>
        </>
      )}
      {busy && (
        <p class="note" role="status">
          {share.working}
        </p>
      )}
      <Problem text={problem} />
      {asking === "erase" && (
        <Confirm
          question={share.eraseQuestion}
          label={share.erase}
          agree={() => run(erase)}
          close={() => setAsking(undefined)}
        />
      )}
      {asking === "replace" && (
        <Confirm
          question={share.replaceQuestion(name)}
          label={share.offer}
          agree={() => run(() => offer(true))}
          close={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}
