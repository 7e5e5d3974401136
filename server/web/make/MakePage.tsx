import { useEffect, useState } from "preact/hooks";
import { Lone } from "../door/Lone";
import { fetchWorkshop } from "../net/api";
import { statusOf } from "../net/request";
import { useSettings } from "../settings/settings";
import { at } from "../state/base";
import { t } from "../text";
import { useLoaded } from "../ui/hooks";
import { standingClub } from "../ui/sharing";
import { draftRoutes } from "./draft/api";
import { Draft } from "./draft/draft";
import { type DraftLink, forgetDraft, linkIn } from "./draft/links";
import { Editor } from "./Editor";
import { VisitorsBench } from "./play/VisitorsBench";
import { Start } from "./start/Start";
import { speakEditor, w } from "./text";

function OpenDraft({ link, dropped }: { link: DraftLink; dropped?: File[] }) {
  const { value: draft, error } = useLoaded(link.id, () =>
    Draft.open(draftRoutes(link.id, link.key)),
  );
  const isGone = [401, 404].includes(statusOf(error));
  useEffect(() => {
    if (statusOf(error) === 404) forgetDraft(link.id);
  }, [error]);
  if (draft) return <Editor draft={draft} link={link} dropped={dropped} />;
  if (!error) return <Lone waiting={t.common.loading} />;
  return (
    <main class="lobby">
      <p class="refusal" role="alert">
        {isGone ? w.start.gone : error.message}
      </p>
      <p>
        <a class="button" href={at("/make")}>
          {w.start.title}
        </a>
      </p>
    </main>
  );
}

/** The draft of the address, or a workshop's folder, or else the ways to begin one. */
export function MakePage() {
  speakEditor(useSettings().language);
  const [fragment, setFragment] = useState(location.hash);
  const [dropped, setDropped] = useState<{ id: string; files: File[] }>();
  useEffect(() => addEventListener("hashchange", () => setFragment(location.hash)), []);
  const { value: workshop, stale } = useLoaded("workshop", async () =>
    (await standingClub())?.workshop === false ? undefined : fetchWorkshop(),
  );

  const link = workshop?.draft ? { id: workshop.draft, key: "" } : linkIn(fragment);
  if (link)
    return (
      <OpenDraft
        key={link.id}
        link={link}
        dropped={dropped?.id === link.id ? dropped.files : undefined}
      />
    );
  if (stale) return <Lone waiting={t.common.loading} />;
  return workshop ? <VisitorsBench /> : <Start leave={(id, files) => setDropped({ id, files })} />;
}
