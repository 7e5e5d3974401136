import { at } from "../state/base";
import { t } from "../text";

export function Brand() {
  return (
    <a class="brand" href={at("/")} aria-label={`${t.common.product}: ${t.invitation.toLobby}`}>
      <img src={at("/icon.svg")} alt="" />
      <span class="brand-name">{t.common.product}</span>
    </a>
  );
}
