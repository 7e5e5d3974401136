// Certificates for tests, from an authority of their own.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./server.mjs";

const KINDS = { ec: ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"], rsa: ["rsa:2048"] };

function issue(name, kind, issuer, ...extensions) {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const words = ["req", "-x509", "-nodes", "-days", "2", "-subj", `/CN=${name}`];
  words.push("-newkey", ...KINDS[kind], "-out", cert, "-keyout", key);
  if (issuer) words.push("-CA", issuer.cert, "-CAkey", issuer.key);
  execFileSync("openssl", [...words, ...extensions.flatMap((each) => ["-addext", each])], {
    stdio: "pipe",
  });
  return { cert, key };
}

const root = issue("root", "ec");
const middle = issue("middle", "ec", root);

/** All that a client trusts, so the server must send its chain. */
export const AUTHORITY = readFileSync(root.cert);

/** The paths {cert, key} of a new pair for 127.0.0.1, and the `flags` that name them. */
export function newCertificate(name = "server", kind = "ec") {
  const { cert, key } = issue(name, kind, middle, "subjectAltName=IP:127.0.0.1");
  appendFileSync(cert, readFileSync(middle.cert));
  return { cert, key, flags: ["--tls-cert", cert, "--tls-key", key] };
}
