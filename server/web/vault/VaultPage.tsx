import { useRef, useState } from "preact/hooks";
import { Lone } from "../door/Lone";
import { fetchVault, giveCode } from "../net/api";
import { book } from "../net/booking";
import { statusOf } from "../net/request";
import type { Admission } from "../protocol";
import { t } from "../text";
import { Brand } from "../ui/Brand";
import { CopyLink } from "../ui/CopyLink";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { go } from "../ui/navigation";
import { Problem } from "../ui/Problem";
import { Qr } from "../ui/Qr";
import { usePolled, useRequest } from "../ui/requests";
import { SeatRow } from "../ui/SeatRow";
import { useLinks } from "../ui/sharing";

const POLL_MS = 1500;

/** Gives the codes again, and goes to the table if they now get in. */
async function knock(vault: string, codes: string[]): Promise<void> {
  const answers = await Promise.all(codes.map((code) => giveCode(vault, code)));
  const admissions = answers.filter((answer): answer is Admission => "invite" in answer);
  if (admissions.length === 0 || admissions.length < codes.length) return;
  book(admissions);
  go({ table: admissions[0]?.id });
}

/** A sealed save, waiting for a code from each of its players. */
export function VaultPage({ id }: { id: string }) {
  const given = useRef(new Map<string | undefined, string>());
  const [code, setCode] = useState("");
  const { run, busy, problem } = useRequest();
  const link = useLinks()({ vault: id });
  const poll = () => knock(id, [...given.current.values()]).then(() => fetchVault(id));
  const { value: vault, error, refresh } = usePolled(poll, POLL_MS);
  useTitle(vault?.title ?? t.common.product);
  if (statusOf(error) === 404) return <Lone problem={t.saves.vaultGone} />;
  if (!vault) return <Lone waiting={error ? t.table.offline : t.common.loading} />;

  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const { seat } = await giveCode(id, code).catch((refusal) => {
        throw statusOf(refusal) === 403 ? new Error(t.saves.wrongCode) : refusal;
      });
      given.current.set(seat, code);
      setCode("");
      refresh();
    });
  };
  return (
    <main class="door">
      <Brand />
      <section class="invitation">
        <div>
          <h1>{vault.title}</h1>
          <p class="note">{given.current.size > 0 ? t.saves.vaultWait : t.saves.vaultLead}</p>
        </div>
        <form class="inline-form" onSubmit={submit}>
          <label class="field">
            {t.saves.yourCode}
            <input
              value={code}
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => setCode(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary" disabled={busy}>
            {t.saves.unlock}
          </button>
        </form>
        <Problem text={problem ?? error?.message} />
        <ul>
          {vault.seats.map(({ id: seat, title, name, unlocked }) => (
            <SeatRow key={seat} title={name ?? title} note={name && title}>
              <span class={unlocked ? "unlocked" : "note"}>
                {unlocked && <Icon name="check" />}
                {unlocked ? t.saves.unlocked : t.saves.locked}
              </span>
            </SeatRow>
          ))}
          <SeatRow
            title={t.saves.others}
            note={t.saves.othersNote}
            code={<Qr title={vault.title} link={link} />}
          >
            <CopyLink title={vault.title} link={link} />
          </SeatRow>
        </ul>
      </section>
    </main>
  );
}
