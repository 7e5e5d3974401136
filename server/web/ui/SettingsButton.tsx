import { useState } from "preact/hooks";
import { type Hindrance, tryNotifying } from "../settings/notifications";
import { changeSetting, type Settings, THEMES, useSettings } from "../settings/settings";
import { LANGUAGES, type Language, t } from "../text";
import { Dialog } from "./Dialog";
import { classes } from "./hooks";
import { IconButton } from "./Icon";

interface SettingProps<Key extends keyof Settings> {
  name: Key;
  choices: [value: Settings[Key], label: string][];
  /** What to do in place of changing the setting. */
  choose?(value: Settings[Key]): void;
}

function Setting<Key extends keyof Settings>({ name, choices, choose }: SettingProps<Key>) {
  const chosen = useSettings()[name];
  return (
    <fieldset class="option">
      <legend>{t.settings[name]}</legend>
      <div class="choices">
        {choices.map(([value, label]) => (
          <label key={value} class={classes("button", value === chosen && "chosen")}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => (choose ? choose(value) : changeSetting(name, value))}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Notifications() {
  const [hindrance, setHindrance] = useState<Hindrance>();
  const choose = async (wanted: boolean) => {
    const found = wanted ? await tryNotifying(t.common.product, t.reminder.sample) : undefined;
    setHindrance(found);
    changeSetting("notify", wanted && !found);
  };
  return (
    <>
      <Setting
        name="notify"
        choices={[
          [false, t.reminder.never],
          [true, t.reminder.onMyTurn],
        ]}
        choose={choose}
      />
      {hindrance && (
        <p class="note refusal" role="alert">
          {t.reminder.hindrances[hindrance]}
        </p>
      )}
    </>
  );
}

export function SettingsDialog({ close }: { close(): void }) {
  useSettings();
  const languages = Object.keys(LANGUAGES) as Language[];
  return (
    <Dialog title={t.settings.title} close={close}>
      <Setting name="language" choices={languages.map((id) => [id, LANGUAGES[id].name])} />
      <Setting name="theme" choices={THEMES.map((id) => [id, t.settings.themes[id]])} />
      <Setting
        name="sound"
        choices={[
          [false, t.settings.sounds.off],
          [true, t.settings.sounds.on],
        ]}
      />
      <Notifications />
    </Dialog>
  );
}

/** Language, theme and sound behind one button, for any page. */
export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="settings"
        class="settings-button"
        label={t.settings.title}
        onClick={() => setOpen(true)}
      />
      {open && <SettingsDialog close={() => setOpen(false)} />}
    </>
  );
}
