import { useState } from "preact/hooks";
import { preference } from "../../net/memory";
import { currentSettings } from "../../settings/settings";
import { Cover } from "../../ui/Cover";
import { FileButton, useDrop } from "../../ui/files";
import { classes, useLoaded, useTitle } from "../../ui/hooks";
import { Masthead } from "../../ui/Masthead";
import { Problem } from "../../ui/Problem";
import { useGuarded } from "../../ui/password";
import { standingClub } from "../../ui/sharing";
import { useModules } from "../../ui/translation";
import { type Beginning, createDraft, type DraftRoutes, draftRoutes } from "../draft/api";
import { Draft } from "../draft/draft";
import { addressOf, myDrafts } from "../draft/links";
import { timeOf } from "../frame/Versions";
import { idFrom } from "../module/names";
import { w } from "../text";
import { setAttributes } from "../xml/edits";
import { TEMPLATES, TemplatePicture } from "./TemplatePicture";

const toolFor = ({ name }: File) =>
  /\.vmod$/i.test(name) ? "import" : /\.(fogmod|zip)$/i.test(name) ? "unpack" : undefined;

async function entitle(routes: DraftRoutes, title: string): Promise<void> {
  const draft = await Draft.open(routes);
  draft.edit(w.rename, ({ root }) => (root ? setAttributes(root, { title }) : []));
  await draft.flush();
}

function MyDrafts() {
  const drafts = myDrafts();
  if (drafts.length === 0) return null;
  return (
    <section>
      <h2>{w.start.yours}</h2>
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <a href={addressOf(draft)}>
              <strong>{draft.title}</strong>
              <small class="note">{timeOf(draft.opened)}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** `leave` gets the files that the editor is to sort, once it has that draft open. */
export function Start({ leave }: { leave(id: string, files: File[]): void }) {
  const { attempt, busy, problem, gate } = useGuarded();
  const { value: modules = [] } = useModules();
  const [doing, setDoing] = useState("");
  const [title, setTitle] = useState("");
  const { value: club } = useLoaded("club", standingClub);
  useTitle(w.start.title);

  const named = (template: string) => ({
    template,
    name: idFrom(title, idFrom(w.start.usualName, "my-game")),
    language: currentSettings().language,
  });
  const begin = (beginning: Beginning, files: File[] = []) =>
    attempt(async (password) => {
      const archive = files.find(toolFor);
      const tool = archive && toolFor(archive);
      setDoing(archive ? w.start.importing(archive.name) : w.start.making);
      const { id, key, revision } = await createDraft(
        beginning,
        w.labels.begin,
        title.trim() || w.start.usualName,
        password,
      );
      const routes = draftRoutes(id, key);
      if (tool)
        await routes
          .use(tool, { base: revision, label: archive.name, title: archive.name }, archive)
          .catch(async (error) => {
            await routes.erase();
            // The server has the file under a name of its own.
            throw Object.assign(error, {
              message: error.message.replace(/^game\.(vmod|fogmod)/gim, () => archive.name),
            });
          });
      else if ("template" in beginning) await entitle(routes, title.trim() || w.start.usualName);
      if (!tool && files.length > 0) leave(id, files);
      location.assign(addressOf({ id, key }));
    });
  const take = (files: File[]) => begin(named("blank"), files);
  const isHovered = useDrop(take);
  return (
    <main class="lobby start">
      <Masthead title={w.start.title} />
      {club?.drafts === false && !preference("token") && (
        <p class="editor-notice">{w.start.closed}</p>
      )}
      <section class={classes("drop", isHovered && "over")}>
        <h2>{w.start.drop}</h2>
        <p class="note">{w.start.dropNote}</p>
        <div class="inline-form">
          <input
            aria-label={w.start.name}
            placeholder={w.start.name}
            maxLength={80}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
          <FileButton label={w.start.choose} disabled={busy} several={take} />
        </div>
      </section>
      <div class="start-news">
        {busy && (
          <p class="editor-notice" role="status">
            {doing}
          </p>
        )}
        <Problem text={problem} />
      </div>
      <MyDrafts />
      <section>
        <h2>{w.start.templates}</h2>
        <ul class="shelf">
          {TEMPLATES.map((template) => (
            <li key={template}>
              <button
                type="button"
                class="beginning"
                disabled={busy}
                onClick={() => begin(named(template))}
              >
                <TemplatePicture template={template} />
                <strong>{w.start.template[template][0]}</strong>
                <small class="note">{w.start.template[template][1]}</small>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>{w.start.copies}</h2>
        <ul class="shelf">
          {modules.map((module) => (
            <li key={module.id}>
              <button
                type="button"
                class="beginning"
                disabled={busy}
                onClick={() => begin({ module: module.id })}
              >
                <Cover module={module} game={module.cover ? undefined : module.games[0]?.id} />
                <strong>{module.title}</strong>
              </button>
            </li>
          ))}
        </ul>
      </section>
      {gate}
    </main>
  );
}
