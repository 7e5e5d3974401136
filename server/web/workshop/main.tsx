/** The page of `modtool serve`. It is a bundle of its own, which players never load. */

import { render } from "preact";
import { applySettings } from "../settings/settings";
import { at } from "../state/base";
import { WorkshopPage } from "./WorkshopPage";

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: at("/workshop.css"),
});
styles.onload = () => {
  const root = document.getElementById("app");
  if (root) render(<WorkshopPage />, root);
};
applySettings();
document.head.append(styles);
