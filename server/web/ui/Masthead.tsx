import type { ComponentChildren } from "preact";
import { Brand } from "./Brand";
import { SettingsButton } from "./SettingsButton";

/** The top of a page other than a table. */
export function Masthead({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header>
      <Brand />
      <h1 class="page-title">{title}</h1>
      <div class="masthead-tools">
        {children}
        <SettingsButton />
      </div>
    </header>
  );
}
