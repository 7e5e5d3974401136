/** A module's pictures as elements, which stay empty until they can be loaded. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { assetUrl } from "../net/api";
import { pictureSource } from "../net/pictures";

interface Named {
  hash: string;
  path: string;
}

function useSource({ hash, path }: Named): string | undefined {
  const source = pictureSource(hash, path);
  const [, setArrived] = useState<string>();
  if (typeof source === "string") return source;
  source.then(setArrived);
  return undefined;
}

export function Img({ hash, path, ...rest }: Named & Pick<JSX.HTMLAttributes, "class" | "style">) {
  return <img {...rest} src={useSource({ hash, path })} alt="" draggable={false} />;
}

export function SvgImage({
  hash,
  path,
  ...box
}: Named & Record<"x" | "y" | "width" | "height", number>) {
  return <image {...box} href={useSource({ hash, path })} preserveAspectRatio="none" />;
}

/** One that is fetched when it first comes into sight. The browser's own lazy loading looks too far ahead. */
export function LazyImg({ hash, path }: Named) {
  const ref = useRef<HTMLImageElement>(null);
  const [wasSeen, setWasSeen] = useState(false);
  useLayoutEffect(() => {
    if (wasSeen || !ref.current) return;
    const observer = new IntersectionObserver((entries) =>
      setWasSeen(entries.some(({ isIntersecting }) => isIntersecting)),
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [wasSeen]);
  return (
    <img ref={ref} src={wasSeen ? assetUrl(hash, path) : undefined} alt="" draggable={false} />
  );
}
