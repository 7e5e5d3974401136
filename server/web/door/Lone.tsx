import { at } from "../state/base";
import { t } from "../text";
import { Brand } from "../ui/Brand";

interface LoneProps {
  waiting?: string;
  problem?: string;
  /** Whether the way on is to the club's tables rather than the lobby. */
  club?: boolean;
}

/** A page with one sentence on it: what it is waiting for, or why it cannot go on. */
export function Lone({ waiting, problem, club }: LoneProps) {
  return (
    <main class={problem ? "door" : "door patient"}>
      <Brand />
      <p role={problem ? "alert" : "status"}>{problem ?? waiting}</p>
      {problem && (
        <a class="button" href={at(club ? "/club" : "/")}>
          {club ? t.club.toClub : t.invitation.toLobby}
        </a>
      )}
    </main>
  );
}
