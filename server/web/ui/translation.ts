import { fetchModules, fetchTranslations } from "../net/api";
import { preference } from "../net/memory";
import type { Summary } from "../protocol";
import { useSettings } from "../settings/settings";
import { translated } from "../state/translation";
import { languageAmong, type Translate, translator, untranslated } from "../text/module";
import { useLoaded } from "./hooks";

interface Translatable {
  hash: string;
  languages?: string[];
}

const fetched = new Map<string, Promise<Translate>>();

function languageOf({ languages = [] }: Translatable): string | undefined {
  const chosen = preference("language")?.toString();
  return languageAmong(languages, chosen ? [chosen] : navigator.languages);
}

/** Where the translation cannot be had, the module keeps its first language. */
function translatorOf(module: Translatable): Promise<Translate> {
  const language = languageOf(module);
  if (!language) return Promise.resolve(untranslated);
  const key = `${module.hash} ${language}`;
  const coming =
    fetched.get(key) ??
    fetchTranslations(module.hash, language).then(translator, () => {
      fetched.delete(key);
      return untranslated;
    });
  fetched.set(key, coming);
  return coming;
}

/** Follows the choice of language. Undefined until the first has come. */
export function useTranslator(module: Translatable): Translate | undefined {
  useSettings();
  const language = languageOf(module);
  const { value } = useLoaded(`${module.hash} ${language}`, () => translatorOf(module));
  return language ? value : untranslated;
}

/** The lobby's modules, each in the reader's language. */
export function useModules() {
  const { language } = useSettings();
  const inOwnWords = async (module: Summary) => translated(module, await translatorOf(module));
  return useLoaded(language, async () => Promise.all((await fetchModules()).map(inOwnWords)));
}
