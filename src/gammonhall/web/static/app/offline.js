// The offline page stands at the address that was asked for, so a reload leads on to it.

const RETRY = 5000;

async function retry() {
  const answer = await fetch(location.href).catch(() => null);
  // A proxy answers 502 while the server behind it is down.
  if (answer && answer.status < 500 && !location.pathname.endsWith("/offline")) location.reload();
}

addEventListener("online", retry);
setInterval(retry, RETRY);
