import { useState } from "preact/hooks";
import { loadSave } from "../net/api";
import { noteTable } from "../net/booking";
import { prefer } from "../net/memory";
import { at } from "../state/base";
import { t } from "../text";
import { Check } from "../ui/Check";
import { FileButton } from "../ui/files";
import { useLoaded } from "../ui/hooks";
import { go } from "../ui/navigation";
import { Problem } from "../ui/Problem";
import { SettingsButton } from "../ui/SettingsButton";
import { useGuarded } from "./password";
import { listsTables } from "./start";

/** The ways to a table other than starting one. */
export function Tools() {
  const { attempt, busy, problem, gate } = useGuarded();
  const load = (file: File) =>
    attempt(async (password) => {
      const loaded = await loadSave(file, password);
      if ("vault" in loaded) return go({ vault: loaded.vault });
      noteTable(loaded);
      go({ table: loaded.id });
    });
  return (
    <>
      <div class="masthead-tools">
        <a class="button" href={at("/club")}>
          {t.club.title}
        </a>
        <FileButton label={t.saves.load} disabled={busy} chosen={load} />
        <SettingsButton />
      </div>
      <Problem text={problem} />
      {gate}
    </>
  );
}

export function Listing() {
  const { value: atFirst = false } = useLoaded("listed", listsTables);
  const [chosen, setChosen] = useState<boolean>();
  const change = (listed: boolean) => {
    prefer("listed", listed);
    setChosen(listed);
  };
  return <Check label={t.club.listMine} checked={chosen ?? atFirst} change={change} />;
}
