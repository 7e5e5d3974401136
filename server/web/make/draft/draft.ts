import { statusOf } from "../../net/request";
import type { DraftTool, DraftVersion } from "../../protocol";
import type { Change, Source } from "../xml/source";
import type { DraftRoutes, Stamp, Tool } from "./api";
import { changeTo, filesOf, loadText, SOURCES } from "./contents";
import { changedPaths, type Files, MODULE, sourceOf, withEdits } from "./files";
import { History } from "./history";

const TYPING_MS = 250;
const RETRY_MS = 2000;

/** An open draft. Every change shows at once, and is then saved. */
export class Draft {
  history: History;
  /** What the server has, as far as is known here. */
  saved: Files;
  revision: number;
  /** A version from elsewhere, which has changed a file that has changed here too. */
  rival?: { files: Files; revision: number };
  /** Why the latest change is not saved. */
  trouble?: Error;

  private sources: string[] = [];
  private label = "";
  private timer = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  private constructor(
    readonly routes: DraftRoutes,
    version: DraftVersion,
    files: Files,
    readonly quota = version.quota ?? 0,
  ) {
    this.history = new History(files);
    this.saved = files;
    this.revision = version.revision;
    this.noteSources(version.files);
  }

  static async open(routes: DraftRoutes): Promise<Draft> {
    const version = await routes.read({});
    return new Draft(routes, version, await filesOf(version.files ?? {}));
  }

  get files(): Files {
    return this.history.files;
  }

  get source(): Source {
    return sourceOf(this.files);
  }

  get title(): string {
    const { root } = this.source;
    return root?.get("title") ?? root?.get("id") ?? "";
  }

  get isSaved(): boolean {
    return this.files === this.saved;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** `place` names the field that is being typed in. */
  change(label: string, files: Files, place?: string): void {
    this.history.advance(files, label, place);
    this.saveSoon(label, place ? TYPING_MS : 0);
  }

  /** Changes module.xml. Each step sees what the one before has done. */
  edit(label: string, ...steps: ((source: Source) => Change[])[]): void {
    if (this.source.isSound) this.change(label, withEdits(this.files, MODULE, ...steps));
  }

  travel(way: "undo" | "redo", label: string): void {
    this.history[way]();
    this.saveSoon(label, 0);
  }

  /** Undefined until it has been fetched, which this begins. */
  textOf(path: string): string | undefined {
    const content = this.files.get(path);
    if (content && content.text === undefined && !content.isOpaque && !asked.has(content)) {
      asked.add(content);
      loadText(path, content).then(
        () => this.tell(),
        () => asked.delete(content),
      );
    }
    return content?.text;
  }

  /** Resolves when all is saved, and fails if it cannot be. */
  flush(): Promise<void> {
    return this.inTurn(() => this.save());
  }

  /** Takes up what another tab or a text editor has saved. */
  poll(): Promise<void> {
    return this.inTurn(async () => {
      const version = await this.routes.read({ unless: this.rival?.revision ?? this.revision });
      if (version.files) await this.meet(version);
    });
  }

  /** Either way, nothing is lost: theirs stays among the versions, and one's own can be undone to. */
  resolve(choice: "mine" | "theirs", label: string): void {
    const { rival } = this;
    if (!rival) return;
    [this.saved, this.revision, this.rival] = [rival.files, rival.revision, undefined];
    this.change(label, choice === "theirs" ? rival.files : this.files);
  }

  async restore(revision: number, label: string): Promise<void> {
    const { files = {} } = await this.routes.read({ revision });
    this.change(label, await filesOf(files, this.files));
  }

  /** Adds a file as it is. One under SOURCES is only for the tools. */
  upload(path: string, file: Blob, label: string): Promise<void> {
    return this.inTurn(async () => {
      await this.save();
      const { revision, digests } = await this.routes.upload(this.stamp(label), path, file);
      this.revision = revision;
      if (path.startsWith(SOURCES)) this.sources.push(path);
      else this.arrive(new Map(this.saved).set(path, { digest: digests[path] }), label);
    });
  }

  dropSources(label: string): Promise<void> {
    return this.inTurn(async () => {
      await this.save();
      if (this.sources.length === 0) return;
      const changes = Object.fromEntries(this.sources.map((path) => [path, null]));
      this.revision = (await this.routes.change(this.stamp(label), changes)).revision;
      this.sources = [];
      this.tell();
    });
  }

  /** `finish` makes further changes, which are undone together with the tool's. */
  use(
    tool: Tool,
    body: object,
    label: string,
    finish = { label, change: (files: Files, _: DraftTool) => files },
  ): Promise<DraftTool> {
    return this.inTurn(async () => {
      await this.save();
      const answer = await this.routes.use(tool, this.stamp(label), body);
      if (!answer.files) return answer;
      const files = await filesOf(answer.files, this.saved);
      this.revision = answer.revision ?? this.revision;
      this.noteSources(answer.files);
      this.arrive(files, finish.label, (merged) => finish.change(merged, answer));
      await this.save();
      return answer;
    });
  }

  private noteSources(digests: Record<string, string> = {}): void {
    this.sources = Object.keys(digests).filter((path) => path.startsWith(SOURCES));
  }

  private stamp(label: string): Stamp {
    return { base: this.revision, label, title: this.title };
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => {});
    return done;
  }

  private saveSoon(label: string, pause: number): void {
    this.label = label;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush().catch(() => {}), pause);
    this.tell();
  }

  /** The server's files, with what has been changed here and is not yet saved. */
  private rebased(theirs: Files): Files {
    if (this.isSaved) return theirs;
    const files = new Map(theirs);
    for (const path of changedPaths(this.saved, this.files)) {
      const own = this.files.get(path);
      if (own) files.set(path, own);
      else files.delete(path);
    }
    return files;
  }

  private arrive(files: Files, label: string, finish = (merged: Files) => merged): void {
    const merged = this.rebased(files);
    this.saved = files;
    this.change(label, finish(merged));
  }

  private async meet({ revision, files: digests = {} }: DraftVersion): Promise<void> {
    const theirs = await filesOf(digests, this.saved, this.files);
    const own = new Set(changedPaths(this.saved, this.files));
    const others = changedPaths(this.saved, theirs).filter(
      (path) => theirs.get(path) !== this.files.get(path),
    );
    this.noteSources(digests);
    this.rival = others.some((path) => own.has(path)) ? { files: theirs, revision } : undefined;
    if (!this.rival) {
      // Undoing would take their changes back too.
      if (others.length > 0) this.history = new History(this.rebased(theirs));
      [this.saved, this.revision] = [theirs, revision];
      this.saveSoon(this.label, 0);
    }
    this.tell();
  }

  private async send(): Promise<void> {
    const { files } = this;
    const changes = changedPaths(this.saved, files).map((path) => [
      path,
      changeTo(files.get(path)),
    ]);
    if (changes.length > 0) {
      const { revision, digests } = await this.routes.change(
        this.stamp(this.label),
        Object.fromEntries(changes),
      );
      for (const [path, digest] of Object.entries(digests))
        Object.assign(files.get(path) ?? {}, { digest });
      this.revision = revision;
    }
    this.saved = files;
  }

  private async save(): Promise<void> {
    if (this.isSaved && !this.trouble) return;
    try {
      while (!this.isSaved)
        await this.send().catch(async (error) => {
          if (statusOf(error) === 409) await this.meet(await this.routes.read({}));
          if (statusOf(error) !== 409 || this.rival) throw error;
        });
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error as Error;
      const mayPass = statusOf(error) === 0 || statusOf(error) >= 500;
      if (mayPass) this.saveSoon(this.label, RETRY_MS);
      throw error;
    } finally {
      this.tell();
    }
  }
}

/** The contents whose text is on its way. */
const asked = new WeakSet<object>();
