// @ts-check
// Runs on the locked page. A browser that has been let in goes on from a plain address, or from one of an
// earlier start, to the same page under the present root. Storage, unlike a cookie, belongs to one port.
{
  const root = localStorage.getItem("miyagi-root");
  if (root && !location.pathname.startsWith(root)) {
    location.replace(root + location.pathname.replace(/^\/~[0-9a-f]+/, "") + location.search + location.hash);
  }
}
