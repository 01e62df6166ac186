/** The outside services that bring a host and a guest together, from the build's environment. */

const list = (text: string) => text.split(/[\s,]+/).filter(Boolean);

export function services(env = process.env) {
  const broker = env.UNDERHALL_BROKER || "wss://0.peerjs.com/";
  if (!/^wss?:\/\/[^/]/.test(broker))
    throw new Error(`UNDERHALL_BROKER=${broker}: give an address such as wss://example.org/`);
  const stun = env.UNDERHALL_STUN || "stun:stun.cloudflare.com:3478";
  const { UNDERHALL_TURN_USER: username, UNDERHALL_TURN_PASSWORD: credential } = env;
  const servers = [
    { urls: stun === "none" ? [] : list(stun) },
    { urls: list(env.UNDERHALL_TURN ?? ""), username, credential },
  ];
  for (const address of servers.flatMap(({ urls }) => urls)) {
    if (!/^(stun|turn)s?:[^/]/.test(address))
      throw new Error(`${address}: give a server as stun:example.org:3478 or turn:example.org`);
    if (address.startsWith("turn") && !(username && credential))
      throw new Error("UNDERHALL_TURN needs UNDERHALL_TURN_USER and UNDERHALL_TURN_PASSWORD");
  }
  return { broker, iceServers: servers.filter(({ urls }) => urls.length) };
}
