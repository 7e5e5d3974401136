/** The draft's files as they are. */
import { useState } from "preact/hooks";
import { t } from "../../text";
import { Ask } from "../../ui/Ask";
import { FileButton } from "../../ui/files";
import { Icon, IconButton } from "../../ui/Icon";
import { useEditing } from "../context";
import { fileUrl } from "../draft/api";
import { isPicture, isText, MODULE, without, withText } from "../draft/files";
import { useUpload } from "../draft/uploading";
import { Listing, useSearch } from "../forms/Listing";
import { w } from "../text";
import { CodeEditor } from "./CodeEditor";

const PLAIN_PATH = /^([\w][\w .-]*\/){0,4}[\w][\w .-]{0,80}$/;

/** module.xml first, then what can be typed in, and pictures last. */
const rankOf = (path: string) => (path === MODULE ? 0 : isPicture(path) ? 2 : 1);

function OpenFile({ path }: { path: string }) {
  const { draft, preview, place, attempt } = useEditing();
  const content = draft.files.get(path);
  const text = isText(path) ? draft.textOf(path) : undefined;
  const replace = (file: File) =>
    attempt(w.sorting.sending(1, 1), () => draft.upload(path, file, w.labels.change(path)));
  return (
    <div class="sheet-page">
      <div class="arrange-bar">
        <h2>{path}</h2>
        <FileButton label={w.source.replace} disabled={false} chosen={replace} />
        {path !== MODULE && (
          <IconButton
            icon="bin"
            label={w.labels.remove(path)}
            onClick={() => draft.change(w.labels.remove(path), without(draft.files, path))}
          />
        )}
      </div>
      {text !== undefined ? (
        <CodeEditor
          key={path}
          {...{ path, text }}
          errors={preview.errors}
          warnings={preview.warnings}
          goal={place}
          typed={(next) =>
            draft.change(w.labels.change(path), withText(draft.files, path, next), path)
          }
        />
      ) : (
        <div class="editor-empty">
          {isPicture(path) && content?.digest ? (
            <img src={fileUrl(content.digest, path)} alt={path} />
          ) : isText(path) && !content?.isOpaque ? (
            t.common.loading
          ) : (
            w.source.opaque
          )}
        </div>
      )}
    </div>
  );
}

export function SourceTab() {
  const { draft, place, go, preview } = useEditing();
  const upload = useUpload();
  const { field, fits } = useSearch(draft.files.size);
  const [naming, setNaming] = useState<{ problem?: string }>();
  const open = (file: string) => go({ tab: "source", file });
  const path = place.file && draft.files.has(place.file) ? place.file : MODULE;
  const paths = [...draft.files.keys()].filter((each) => !each.startsWith("_tiles/") && fits(each));
  paths.sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1));
  const create = (name: string) => {
    if (!PLAIN_PATH.test(name) || !isText(name)) return setNaming({ problem: w.source.badName });
    if (!draft.files.has(name)) draft.change(w.labels.add(name), withText(draft.files, name, ""));
    setNaming(undefined);
    open(name);
  };
  return (
    <div class="columns">
      <aside class="side narrow" aria-label={w.source.files}>
        <div class="form-tools">
          <button type="button" class="button add" onClick={() => setNaming({})}>
            <Icon name="plus" />
            {w.source.create}
          </button>
          <FileButton
            label={w.source.upload}
            bare
            disabled={false}
            chosen={(file) => upload(file, open)}
          />
        </div>
        {field}
        <Listing
          rows={paths.map((each) => ({
            key: each,
            title: each,
            note: preview.errors.some(({ file }) => file === each) && (
              <span class="refusal">
                <Icon name="warning" />
              </span>
            ),
            isChosen: each === path,
            choose: () => open(each),
          }))}
        />
      </aside>
      <OpenFile path={path} />
      {naming && (
        <Ask
          title={w.source.create}
          label={w.source.name}
          submit={w.add}
          problem={naming.problem}
          answer={create}
          close={() => setNaming(undefined)}
        />
      )}
    </div>
  );
}
