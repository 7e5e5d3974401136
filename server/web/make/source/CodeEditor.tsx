import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mistake } from "../../protocol";
import { w } from "../text";
import { difference } from "../xml/source";
import { languageOf, looks } from "./languages";

interface CodeEditorProps {
  path: string;
  text: string;
  errors: Mistake[];
  warnings: Mistake[];
  /** Where to go. Each wish is a new object. */
  goal: { line?: number };
  typed(text: string): void;
}

const fromOutside = Annotation.define<boolean>();

const lineOf = (doc: Text, number = 1) => doc.line(Math.max(1, Math.min(doc.lines, number)));

function diagnosticOf(
  doc: Text,
  { line, text, advice }: Mistake,
  severity: Diagnostic["severity"],
): Diagnostic {
  const { from, to, text: words } = lineOf(doc, line);
  return {
    from: from + words.length - words.trimStart().length,
    to,
    severity,
    message: advice ? `${text}; ${advice}` : text,
  };
}

/** One file. Undoing is the draft's, so that it spans the files and the other tabs. */
export function CodeEditor({ path, text, errors, warnings, goal, typed }: CodeEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const hadErrors = useRef(false);
  const latest = useRef({ text, typed });
  latest.current.typed = typed;

  useLayoutEffect(() => {
    // In a shadow root its styles are constructed sheets, which the page's security policy allows.
    const root = host.current?.attachShadow({ mode: "open" });
    const tell = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
      latest.current.text = state.sliceDoc();
      latest.current.typed(latest.current.text);
    });
    const extensions = [
      EditorState.lineSeparator.of(text.includes("\r\n") ? "\r\n" : "\n"),
      EditorView.clipboardInputFilter.of((pasted, state) =>
        pasted.replace(/\r?\n/g, state.lineBreak),
      ),
      EditorView.contentAttributes.of({ "aria-label": path }),
      EditorState.phrases.of(w.source.phrases),
      ...[
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        bracketMatching(),
        indentOnInput(),
        autocompletion(),
      ],
      ...[keymap.of([...defaultKeymap, ...searchKeymap]), languageOf(path), looks, tell],
    ];
    view.current = new EditorView({
      root,
      parent: root,
      state: EditorState.create({ doc: text, extensions }),
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || text === latest.current.text) return;
    latest.current.text = text;
    const next = state.toText(text);
    const { from, to, insert } = difference(state.doc.toString(), next.toString());
    const changes = { from, to, insert: next.slice(from, from + insert.length) };
    view.current?.dispatch({
      changes,
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
      annotations: fromOutside.of(true),
    });
  }, [text]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state) return;
    const own = (mistakes: Mistake[], severity: Diagnostic["severity"]) =>
      mistakes
        .filter(({ file }) => file === path)
        .map((mistake) => diagnosticOf(state.doc, mistake, severity));
    view.current?.dispatch(
      setDiagnostics(state, [...own(errors, "error"), ...own(warnings, "warning")]),
    );
    // The list of mistakes may have opened over the line that is being typed.
    if (view.current?.hasFocus && errors.length > 0 && !hadErrors.current)
      view.current.dispatch({ scrollIntoView: true });
    hadErrors.current = errors.length > 0;
  }, [errors, warnings]);

  useLayoutEffect(() => {
    if (!view.current || !goal.line) return;
    const anchor = lineOf(view.current.state.doc, goal.line).from;
    view.current.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.current.focus();
  }, [goal]);

  return <div ref={host} class="code-editor" />;
}
