// Reading an admin token, and the server's complaints about one.

/**
 * As a header can carry it. What cannot be in a token stays as "?", for the server to refuse.
 * @param {string} pasted
 */
export const cleanToken = (pasted) =>
  pasted
    .replace(/^\s*bearer\s/i, "")
    .replace(/[\s"']/g, "")
    .replace(/[^!-~]/g, "?");

/**
 * The one zone that it is good for, or empty. Only for wording: the server does the checking.
 * @param {string} token
 */
export function zoneOfToken(token) {
  try {
    const claims = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    const { zone } = JSON.parse(new TextDecoder().decode(Uint8Array.from(claims, (byte) => byte.charCodeAt(0))));
    return typeof zone === "string" ? zone : "";
  } catch {
    return "";
  }
}

/** @param {string} refusal The server's. For a token that it cannot parse, that ends in its parser's own words. */
export function complaintOf(refusal) {
  if (!refusal.startsWith("the token is not valid: ")) return `Refused: ${refusal}.`;
  const claim = /missing (?:field `|required claim: )(\w+)/i.exec(refusal)?.[1];
  if (claim) return `Refused: the token has no claim "${claim}".`;
  return "That is not a whole token. Copy all of it: three parts, with dots between them.";
}
