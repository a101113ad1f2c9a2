// What a link, or another node's page, has put after the "#", which no server sees.

/** Also takes it out of the address, so that a copied link holds no token. */
export function takeFragment() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return given;
}

const given = takeFragment();

export const arrival = {
  token: given.get("token") ?? "",
  /** The node whose page has sent the viewer here, and whether that was because it did not answer. */
  from: given.get("from") ?? "",
  hasLostIt: given.has("lost"),
  showsNodes: given.has("nodes"),
  /** The name under which the viewer has played there. */
  name: given.get("name") ?? "",
};
