import { fetchWorkshop } from "../net/api";
import { statusOf } from "../net/request";
import type { Mistake } from "../protocol";
import { useSettings } from "../settings/settings";
import { t } from "../text";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { usePolled } from "../ui/requests";
import { Bench } from "./Bench";

const POLL_MS = 200;

function Mistakes({ errors, kept }: { errors: Mistake[]; kept: boolean }) {
  return (
    <section class="mistakes" role="alert">
      <h2>
        <Icon name="warning" />
        {t.workshop.mistakes(errors.length)}
      </h2>
      <ul>
        {errors.map(({ file, line, text, advice }, index) => (
          <li key={index}>
            <code>{line ? `${file}:${line}` : file}</code>
            <p>{text}</p>
            {advice && <p class="note">{advice}</p>}
          </li>
        ))}
      </ul>
      <p class="note">{kept ? t.workshop.lastGood : t.workshop.noTable}</p>
    </section>
  );
}

export function WorkshopPage() {
  useSettings();
  const { value, error } = usePolled(fetchWorkshop, POLL_MS);
  const { module, errors = [] } = value ?? {};
  useTitle(module ? `${module.title} · ${t.workshop.title}` : t.workshop.title);
  return (
    <main class="workshop">
      {error && (
        <p class="notice final" role="alert">
          {statusOf(error) === 404 ? t.workshop.absent : t.workshop.stopped}
        </p>
      )}
      {module && <Bench module={module} />}
      {errors.length > 0 && <Mistakes errors={errors} kept={!!module} />}
    </main>
  );
}
