// What a link, or another node's page, has put after the "#", which no server sees.

const given = new URLSearchParams(location.hash.slice(1));
// So that a copied link holds no token.
if (location.hash) history.replaceState(null, "", location.pathname + location.search);

export const arrival = {
  token: given.get("token") ?? "",
  /** The node whose page has sent the viewer here, and whether that was because it did not answer. */
  from: given.get("from") ?? "",
  hasLostIt: given.has("lost"),
  showsNodes: given.has("nodes"),
};
