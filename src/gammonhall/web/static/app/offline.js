// The offline page stands at the address that was asked for, so a reload leads on to it.

const RETRY = 5000;

async function retry() {
  const answer = await fetch(location.href).catch(() => null);
  const stillHere = answer && new URL(answer.url).pathname.endsWith("/offline");
  if (answer && !stillHere) location.reload();
}

addEventListener("online", retry);
setInterval(retry, RETRY);
