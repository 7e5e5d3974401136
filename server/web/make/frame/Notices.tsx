/** What stands in the author's way, and what can be done about it. */
import { statusOf } from "../../net/request";
import { t } from "../../text";
import { IconButton } from "../../ui/Icon";
import { useEditing } from "../context";
import type { Draft } from "../draft/draft";
import { MODULE } from "../draft/files";
import { w } from "../text";

export function Notices({
  doing,
  problem,
  dismiss,
}: {
  doing?: string;
  problem?: string;
  dismiss(): void;
}) {
  const { draft } = useEditing();
  const failure = !draft.isSaved && !draft.rival && draft.trouble;
  const trouble = failure && (statusOf(failure) === 0 ? w.states.waiting : failure.message);
  return (
    <>
      {draft.rival && (
        <div class="editor-notice" role="alert">
          <p>{w.rival.what}</p>
          <button
            type="button"
            class="button"
            onClick={() => draft.resolve("theirs", w.rival.theirs)}
          >
            {w.rival.theirs}
          </button>
          <button type="button" class="button" onClick={() => draft.resolve("mine", w.rival.mine)}>
            {w.rival.mine}
          </button>
        </div>
      )}
      {trouble && (
        <p class="editor-notice alarming" role="alert">
          {trouble}
        </p>
      )}
      {doing && (
        <p class="editor-notice" role="status">
          {doing}
        </p>
      )}
      {problem && (
        <div class="editor-notice alarming" role="alert">
          <p>{problem}</p>
          <IconButton icon="close" label={t.common.close} onClick={dismiss} />
        </div>
      )}
    </>
  );
}

type Kind = keyof typeof w.obstacles;

/** Why the module cannot be edited by its elements, if it cannot. */
export function obstacleOf({ files, source }: Draft): Kind | undefined {
  if (files.get(MODULE)?.isOpaque) return "encoding";
  if (!source.isSound) return "broken";
  return source.root?.get("xmlns")?.endsWith(":module:1") ? "old" : undefined;
}

export function Obstacle({ obstacle }: { obstacle: Kind }) {
  const { draft, go, attempt, preview } = useEditing();
  const upgrade = () => attempt(w.upgrading, () => draft.use("upgrade", {}, w.upgrade));
  return (
    <div class="editor-empty">
      <p>{w.obstacles[obstacle]}</p>
      {obstacle === "broken" ? (
        <button
          type="button"
          class="button primary"
          onClick={() => go({ tab: "source", file: MODULE, line: preview.errors[0]?.line })}
        >
          {w.toSource}
        </button>
      ) : (
        <button type="button" class="button primary" onClick={upgrade}>
          {w.upgrade}
        </button>
      )}
    </div>
  );
}
