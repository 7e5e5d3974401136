import { t } from "../text";

export function SaveCode({ owner, code }: { owner: string; code: string }) {
  return (
    <p class="save-code">
      <span class="note">{t.saves.codeOf(owner)}</span>
      <code>{code}</code>
    </p>
  );
}
