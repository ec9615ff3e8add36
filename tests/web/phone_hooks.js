// For a phone among phones: what its channels carry, whom it is told to contact, and a camera that
// sees whatever a test holds up to it.

globalThis.channels = [];
globalThis.framesHeard = [];
{
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    for (const { urls } of this.getConfiguration().iceServers) {
      for (const url of [urls].flat()) globalThis.contacts?.(url);
    }
    const channel = createDataChannel.call(this, label, options);
    if (label !== "gorka") return channel;
    channels.push(Object.assign(channel, { peer: this }));
    let pieces = "";
    let reading = Promise.resolve();
    channel.addEventListener("message", ({ data }) => {
      const inflated = () =>
        new Response(data).body.pipeThrough(new DecompressionStream("deflate"));
      const text = typeof data === "string" ? data : new Response(inflated()).text();
      reading = reading.then(async () => hear(await text));
    });
    const hear = (data) => {
      const [kind, line, piece] = JSON.parse(data);
      const text = pieces + piece;
      pieces = kind === "more" ? text : "";
      if (kind === "more" || text.includes('"type":"p')) return;
      framesHeard.push([kind, line, text]);
      if (!text.startsWith('{"type":"state"')) return;
      [globalThis.state, globalThis.tableLine, globalThis.channel] = [
        JSON.parse(text),
        line,
        channel,
      ];
      globalThis.onState?.(state);
    };
    return channel;
  };
}

/** The way that the open channel takes, such as "host" or "relay". */
globalThis.route = async () => {
  const stats = await channel.peer.getStats();
  const { selectedCandidatePairId } = [...stats.values()].find(({ type }) => type === "transport");
  const { localCandidateId, remoteCandidateId } = stats.get(selectedCandidatePairId);
  return [localCandidateId, remoteCandidateId].map((id) => stats.get(id));
};

/** The browser's own fake camera is opened too, since that is what uncovers the phone's address. */
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const view = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const pen = view.getContext("2d");
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const [camera] = (await open(wanted)).getTracks();
    const stream = view.captureStream();
    globalThis.cameraIsOn = true;
    stream.getTracks()[0].stop = () => {
      camera.stop();
      globalThis.cameraIsOn = false;
    };
    pen.fillRect(0, 0, 640, 480);
    return stream;
  };
  /** A photograph of another phone's screen: askew, and a little out of focus. */
  globalThis.holdUp = async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    pen.reset();
    pen.fillRect(0, 0, 640, 480);
    pen.filter = "blur(0.6px) contrast(0.8)";
    pen.translate(320, 240);
    pen.rotate(0.12);
    pen.drawImage(picture, -190, -190, 380, 380);
  };
}
